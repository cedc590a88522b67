import { deepEqual } from 'node:assert/strict'

export const description = `Build the agent translate-all. It takes a "text" and optionally "languages", a list that is de and fr if it is left out. It calls our agent translator for
all the languages at the same time. The output "translations" is one object, from each language to its translation. A language for which the
translator fails is left out of that, and is listed in the output "failed".`

export const cases = {
  async 'the usual languages'({ output }) {
    deepEqual(await output({ text: 'Tea' }), { translations: { de: 'de: Tea', fr: 'fr: Tea' }, failed: [] })
  },
  async 'some fail'({ output }) {
    deepEqual(await output({ text: 'Tea', languages: ['xx', 'nl', 'yy'] }), {
      translations: { nl: 'nl: Tea' },
      failed: ['xx', 'yy'],
    })
  },
}
