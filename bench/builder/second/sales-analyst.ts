import { equal, match } from 'node:assert/strict'

export const description = `Build the agent sales-analyst. It takes a "question" and gives an "answer" from the model fast, which has three tools. sales_total takes a "region" and a "year",
and gives the sum of cents in the table sales (region, year, cents) of our database books; the model must not be able to write SQL of its own.
percent_change takes the numbers "before" and "after", and calculates the change in percent. The third tool searches our handbook.`

export function model({ last, result }) {
  if (result) return { text: `The tool says: ${result}` }
  if (/north/i.test(last)) return { call: [/^sales_total$/, { region: 'north', year: 2025 }] }
  if (last.includes('80 to 100')) return { call: [/^percent_change$/, { before: 80, after: 100 }] }
  if (/parcels/i.test(last)) return { call: [/handbook/, { query: 'parcels' }] }
}

export const cases = {
  async 'a sum'({ output }) {
    match((await output({ question: 'How did the north do in 2025?' })).answer, /\b4600\b/)
  },
  async 'a change'({ output }) {
    match((await output({ question: 'From 80 to 100 is how much?' })).answer, /\b25\b/)
  },
  async 'the handbook'({ output, model }) {
    match((await output({ question: 'When do parcels leave?' })).answer, /Tuesdays/)
    equal(model.requests[0].body.tools.length, 3)
  },
}
