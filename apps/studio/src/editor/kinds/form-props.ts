import type { Kind, StepOf } from '@skein/flow'
import type { ReactNode } from 'react'

export type FormProps<K extends Kind> = {
  step: StepOf<K>
  /** The settings "Runs when" and "Only if", which each form places among its own. */
  gate: ReactNode
}
