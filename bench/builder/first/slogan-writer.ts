import { deepEqual, equal } from 'node:assert/strict'

export const description = `Build the agent slogan-writer. It takes a "product". A writer (the model fast, with the instruction "You write slogans.") writes a
slogan. A critic (the same model, with "You judge slogans.") reads it, and gives "good", true or false, and "advice". While it is not
good, the writer tries again with the critic's last advice, for at most three rounds in all. The outputs are the last "slogan",
"good", and the number of "rounds".`

export function model({ has }) {
  if (has('You judge slogans.')) {
    const good = has('Leaves of calm') || has('Hot in a hurry')
    return { text: String(good), fields: { good, advice: good ? 'Keep it' : 'Say how quick it is' } }
  }
  if (!has('You write slogans.')) return undefined
  if (has('Oolong No. 5')) return { text: 'Leaves of calm' }
  if (has('Kettle K2')) return { text: has('Say how quick it is') ? 'Hot in a hurry' : 'It boils water' }
  if (has('Sieve S9')) return { text: 'It has holes' }
}

export const cases = {
  async 'good at once'({ output }) {
    deepEqual(await output({ product: 'Oolong No. 5' }), { slogan: 'Leaves of calm', good: true, rounds: 1 })
  },
  async 'good after advice'({ output }) {
    deepEqual(await output({ product: 'Kettle K2' }), { slogan: 'Hot in a hurry', good: true, rounds: 2 })
  },
  async 'never good'({ output, model }) {
    deepEqual(await output({ product: 'Sieve S9' }), { slogan: 'It has holes', good: false, rounds: 3 })
    equal(model.requests.length, 6)
  },
}
