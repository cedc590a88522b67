import { deepEqual, match } from 'node:assert/strict'

export const description = `Build the agent contract-review. It takes a "contract" as a PDF file. Two calls of the model fast read its text at the same time. One, with the instruction "You summarize
contracts.", writes a summary. The other, with "You find risks.", gives "risks", a list of objects with a "clause" and a "level" (low or high). If any risk is high, a
lawyer must approve, and the question shows the high clauses. The outputs are "summary", "cleared" (true unless the lawyer rejects) and "note", the
lawyer's comment, or an empty text if there is none.`

export function model({ has }) {
  if (has('You summarize contracts.', 'Lease of a van')) return { text: 'A lease.' }
  if (!has('You find risks.', 'Lease of a van')) return undefined
  const high = has('at any cost') ? [{ clause: 'Liability without end', level: 'high' }] : []
  return { text: 'Risks', fields: { risks: [{ clause: 'Notice of a month', level: 'low' }, ...high] } }
}

export const cases = {
  async harmless({ output, pdf }) {
    deepEqual(await output({ contract: await pdf('Lease of a van.') }), {
      summary: 'A lease.',
      cleared: true,
      note: '',
    })
  },
  async rejected({ run, pdf, decide }) {
    const waiting = await run({ contract: await pdf('Lease of a van, at any cost.') })
    deepEqual((await decide(waiting, { approved: false, comment: 'Cap it' })).output, {
      summary: 'A lease.',
      cleared: false,
      note: 'Cap it',
    })
  },
  async approved({ run, pdf, decide, get }) {
    const waiting = await run({ contract: await pdf('Lease of a van, at any cost.') })
    match(JSON.stringify(await get(`/approvals?run=${waiting.id}`)), /Liability without end/)
    deepEqual((await decide(waiting, { approved: true })).output, { summary: 'A lease.', cleared: true, note: '' })
  },
}
