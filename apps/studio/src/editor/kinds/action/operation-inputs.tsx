import { inputsWithheldBy, isObject, type Operation, type OperationCall, type Path, valueAt } from '@skein/flow'
import { useState } from 'react'
import { useUnchecked } from '../../draft/index.ts'
import { MappingEditor, MappingRows, PartsOrWhole } from '../../form/editors/mapping-editor.tsx'
import { Group, Hint } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { isWithin } from '../../form/problem-owners.ts'
import { ObjectParts } from './input-fields.tsx'
import { emptiedWith, type InputForm, InputFormContext, keyOfPart, writtenParts } from './input-form.ts'
import { useOperation } from './use-operation.ts'

type Props = { path: Path; call: OperationCall; isTool?: boolean }

const FIXED = 'Fixed inputs'

export function OperationInputs({ path, call, isTool = false }: Props) {
  const operation = useOperation(call)
  const isLoading = useUnchecked()?.isLoading
  if (operation)
    return <DescribedInputs key={`${call.connection} ${call.operation}`} at={path} {...{ operation, isTool }} />
  if (isLoading) return <Hint>Loading its inputs…</Hint>
  if (!isTool) return <MappingEditor label="Inputs" path={path} noun="input" optional />
  return (
    <Group label={FIXED}>
      <MappingRows path={path} noun="input" optional />
    </Group>
  )
}

function DescribedInputs({ at, operation, isTool }: { at: Path; operation: Operation; isTool: boolean }) {
  const { input: fields, exactlyOneOf: alternatives = [] } = operation
  const form = useForm()
  const input = form.get(at)
  const [shown, setShown] = useState<readonly string[]>([])
  const opened = [...new Set([...shown, ...writtenParts(input)])]
  if (opened.length > shown.length) setShown(opened)

  const withheld = isTool && isObject(input) ? inputsWithheldBy(Object.keys(input), operation) : []
  const inputForm: InputForm = {
    ...{ at, input, fields, alternatives, withheld, isTool, opened },
    open(path) {
      setShown([...new Set([...opened, ...path.map((_, i) => keyOfPart(path.slice(0, i + 1)))])])
      form.focus([...at, ...path])
    },
    remove(path) {
      if (valueAt(input, path) !== undefined) form.set([...at, ...emptiedWith(path, inputForm)], undefined)
      setShown(opened.filter((key) => !isWithin(JSON.parse(key), path)))
    },
  }
  const parts = <ObjectParts path={[]} field={{ type: 'object', fields }} />
  return (
    <InputFormContext value={inputForm}>
      {isTool ? (
        <Group label={FIXED}>
          <Hint>The model neither sees nor changes what is fixed here, and gives the rest.</Hint>
          {parts}
        </Group>
      ) : (
        <PartsOrWhole label="Inputs" path={at} optional>
          {parts}
        </PartsOrWhole>
      )}
    </InputFormContext>
  )
}
