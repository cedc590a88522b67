import type { HistoryTurn } from '../ports.ts'

/** Stored runs are read through this, so what it gives may never change. */
export const messagesOfTurns = (turns: HistoryTurn[]) =>
  turns.flatMap(({ prompt, answer }) => [
    { role: 'user' as const, text: prompt },
    { role: 'assistant' as const, text: answer },
  ])
