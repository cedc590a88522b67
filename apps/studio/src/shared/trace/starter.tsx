import { KeyRound, User, Zap } from 'lucide-react'
import { keyLabel } from '../keys/key-label.ts'
import type { RunView } from './types.ts'

export type Starter = NonNullable<RunView['startedBy']> & { agent?: string | null }

const LOOKS = {
  key: { icon: KeyRound, word: 'API key' },
  user: { icon: User, word: 'Person' },
  trigger: { icon: Zap, word: 'Trigger' },
}

export const starterWord = ({ type }: Starter) => LOOKS[type].word

export function starterLabel({ type, id, name, agent }: Starter): string {
  if (type === 'key') return keyLabel({ id, name })
  return agent ? `${agent} › ${name}` : name
}

export function StarterName({ starter }: { starter: Starter }) {
  const { icon: Icon, word } = LOOKS[starter.type]
  return (
    <span className="inline-flex max-w-full items-center gap-1 align-bottom">
      <Icon role="img" aria-label={word} className="size-3.5 shrink-0 text-soft" />
      <span className="truncate">{starterLabel(starter)}</span>
    </span>
  )
}
