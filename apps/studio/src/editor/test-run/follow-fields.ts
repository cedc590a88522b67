import { isEqual, type JsonObject, mapValues, own, type Type, typeOfFields } from '@skein/flow'
import { withFieldsRenamed } from '@skein/flow/refactor'
import { useCheckStore, useDocumentStore } from '../draft/index.ts'
import { changeSetup, setupOf, useTestRun } from './store.ts'

/** The type that each pin and test value last had, by the id of its step or input. It outlives a visit to a sub-agent. */
const lastTypes = new Map<number, Type>()

function follow(values: JsonObject, ids: ReadonlyMap<string, number>, typeOf: (name: string) => Type | undefined) {
  return mapValues(values, (value, name) => {
    const [id, type] = [ids.get(name), typeOf(name)]
    // A step with an error may have no fields for a while.
    if (id === undefined || !type || !(type.fields || type.items)) return value
    const last = lastTypes.get(id)
    lastTypes.set(id, type)
    return last && !isEqual(last, type) ? withFieldsRenamed(value, last, type) : value
  })
}

function followNow(): void {
  const { ids, agentId } = useDocumentStore.getState()
  const { stepTypes, inputs } = useCheckStore.getState().checked
  const { pins, input, agentId: owner } = setupOf(useTestRun.getState())
  // The next agent is loaded before the panel of the last one goes.
  if (owner !== agentId) return
  const followed = {
    pins: follow(pins, ids.steps, (name) => stepTypes.get(name)),
    input: input && follow(input, ids.inputs, (name) => own(typeOfFields(inputs).fields, name)),
  }
  if (!isEqual(followed, { pins, input })) changeSetup(followed)
}

/** Renames the fields within pins and test values as the draft renames them, until the returned function is called. */
export function followFields(): () => void {
  followNow()
  const stops = [useCheckStore.subscribe(followNow), useTestRun.subscribe(followNow)]
  return () => {
    for (const stop of stops) stop()
  }
}
