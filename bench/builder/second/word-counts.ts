import { deepEqual } from 'node:assert/strict'

export const description = `Build the agent word-counts, which uses no model. It takes a "text", and "top", a whole number that is 3 if it is left out. A word is a run of letters,
in any alphabet, and case does not matter. The output "words" is how many the text has. "commonest" lists the top most frequent, each as an object with
the "word" in lower case and its "count", the most frequent first and equal ones in alphabetical order.`

export const cases = {
  async 'the usual three'({ output }) {
    deepEqual(await output({ text: 'Tea, tea and TEA. Cups and pots; Bowls!' }), {
      words: 8,
      commonest: [
        { word: 'tea', count: 3 },
        { word: 'and', count: 2 },
        { word: 'bowls', count: 1 },
      ],
    })
  },
  async 'another alphabet'({ output }) {
    deepEqual(await output({ text: 'Чай, чай 42 grün', top: 1 }), { words: 3, commonest: [{ word: 'чай', count: 2 }] })
  },
  async 'no words'({ output }) {
    deepEqual(await output({ text: '' }), { words: 0, commonest: [] })
  },
}
