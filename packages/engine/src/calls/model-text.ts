import type { Unit } from '../work/unit.ts'

const [THINK, END_THINK] = ['<think>', '</think>']

export function splitThinking(reply: string): { text: string; thinking?: string } {
  const start = reply.trimStart()
  if (!start.startsWith(THINK)) return { text: reply }
  const end = start.indexOf(END_THINK)
  if (end < 0) return { text: '', thinking: start.slice(THINK.length).trim() }
  return { text: start.slice(end + END_THINK.length).trimStart(), thinking: start.slice(THINK.length, end).trim() }
}

/** Passes text on as it comes, holding back what may be a leading `<think>` block. */
export function textListener({ runtime, span }: Unit): (delta: string) => void {
  let held: string | undefined = ''
  let at = 0
  return (delta) => {
    let text = delta
    if (held !== undefined) {
      held += delta
      text = THINK.startsWith(held.trimStart()) ? '' : splitThinking(held).text
      if (text) held = undefined
    }
    if (text && span.status === 'running') runtime.onText?.({ type: 'text', span: span.id, at, text })
    at += text.length
  }
}
