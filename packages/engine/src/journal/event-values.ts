import type { MaybeRef } from '../values/ref.ts'
import type { JournalEvent, Notes, WakeUp } from './events.ts'

type Replace = (value: MaybeRef) => MaybeRef

const LARGE_NOTES = ['history', 'mcpTools', 'turn', 'logs', 'replyBody'] as const

/** The event with each value replaced that may be large. It is the same object if none changed. */
export function mapEventValues(event: JournalEvent, replace: Replace): JournalEvent {
  const inNotes = (notes: Notes) => LARGE_NOTES.reduce((all, name) => withMapped(all, name, replace), notes)
  switch (event.type) {
    case 'started':
      return withMapped(withMapped(event, 'input', replace), 'notes', inNotes)
    case 'ended':
      return withMapped(event, 'output', replace)
    case 'noted':
      return withMapped(event, 'notes', inNotes)
    case 'asked':
      return withMapped(event, 'question', (question: typeof event.question) => withMapped(question, 'data', replace))
    case 'woken':
      return withMapped(event, 'wakeUp', (wakeUp: WakeUp) => mapWakeUp(wakeUp, replace))
    default:
      return event
  }
}

export const mapWakeUp = (wakeUp: WakeUp, replace: Replace): WakeUp =>
  wakeUp.by === 'event' ? withMapped(wakeUp, 'data', replace) : wakeUp

function withMapped<Holder, Value>(holder: Holder, key: keyof Holder, map: (value: Value) => Value): Holder {
  const value = holder[key] as Value | undefined
  const mapped = value === undefined ? value : map(value)
  return mapped === value ? holder : { ...holder, [key]: mapped }
}
