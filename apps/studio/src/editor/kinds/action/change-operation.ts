import {
  definitionOf,
  findOperation,
  isObject,
  type JsonObject,
  type Operation,
  type OperationCall,
  type Path,
  referencesInText,
  type Step,
  toolNames,
  toToolName,
  typeOfValue,
  valueAt,
  withValueAt,
} from '@skein/flow'
import { freeName, inputThatFits, nameForOperation, withRequiredObjects } from '@skein/flow/edit'
import type { ChosenOperation } from '../../chooser/operation-lists.tsx'
import { editStep, getCatalog, getChecked, loadOperation } from '../../draft/index.ts'
import { typeOfSetting } from '../../templates/setting-type.ts'

/** A step, or the tool at `path` within it. */
export type ActionPlace = { step: string; path: Path; isTool?: boolean }

type Action = OperationCall & JsonObject

function inputFor({ input = {} }: Action, operation: Operation, { step, path, isTool }: ActionPlace) {
  if (!isObject(input)) return input
  const kept = inputThatFits(input, operation.input, (value, within) =>
    typeof value === 'string' && referencesInText(value).length > 0
      ? typeOfSetting(getChecked(), { step, path: [...path, 'input', ...within] }, value)
      : typeOfValue(value),
  )
  const begun = isTool ? kept : withRequiredObjects(kept, operation.input)
  return Object.keys(begun).length > 0 ? begun : undefined
}

const toolNameFor = (operation: Pick<Operation, 'name' | 'summary'>) => toToolName(nameForOperation(operation))

/** A name that the author gave stays. */
function toolNameIn(step: Step, tool: Action, { operation: name, summary }: ChosenOperation) {
  const before = findOperation(getCatalog().connections, tool)
  const stem = typeof tool.name === 'string' ? tool.name.replace(/_\d+$/, '') : undefined
  if (stem !== undefined && stem !== (before && toolNameFor(before))) return tool.name
  const others = (definitionOf(step).tools?.(step) ?? []).filter((other: unknown) => other !== tool)
  return freeName(toolNameFor({ name, summary }), others.flatMap(toolNames))
}

/** One undo step. What is written stays where the new operation takes it. */
export async function changeOperation(place: ActionPlace, from: OperationCall, to: ChosenOperation): Promise<void> {
  const operation = await loadOperation(to)
  const isAt = (action: JsonObject, call: OperationCall) =>
    action.connection === call.connection && action.operation === call.operation
  editStep(place.step, (step) => {
    const held = valueAt(step, place.path)
    // The draft may have changed during the wait.
    if (!isObject(held) || !isAt(held, from) || isAt(held, to)) return step
    const action = held as Action
    const changes = {
      connection: to.connection,
      operation: to.operation,
      // It was said of another call.
      idempotent: undefined,
      input: operation ? inputFor(action, operation, place) : action.input,
      ...(place.isTool && { name: toolNameIn(step, action, to) }),
    }
    return Object.entries(changes).reduce((next, [key, value]) => withValueAt(next, [...place.path, key], value), step)
  })
}
