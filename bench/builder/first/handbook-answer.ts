import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent handbook-answer. It takes a "question", searches our handbook for it, and has the model fast answer from the
passages that were found. The outputs are "answer", and "sources": the names of the files that those passages came from, each once.
If the search finds nothing, no model is called, the answer is "I could not find that." and the sources are an empty list.`

export function model({ has }) {
  if (has('Unopened tea returned?', 'within 30 days')) return { text: 'You have 30 days.' }
}

export const cases = {
  async found({ output }) {
    deepEqual(await output({ question: 'Unopened tea returned?' }), {
      answer: 'You have 30 days.',
      sources: ['returns.md'],
    })
  },
  async 'not found'({ output, model }) {
    deepEqual(await output({ question: 'Zebras?' }), { answer: 'I could not find that.', sources: [] })
    equal(model.requests.length, 0)
  },
}
