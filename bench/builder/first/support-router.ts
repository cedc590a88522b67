import { deepEqual } from 'node:assert/strict'

export const description = `Build the agent support-router. It takes a customer's text, "message". The model fast gives it a "category": billing,
technical or other. Billing questions go to our agent billing-desk and technical ones to tech-desk, and only that desk
runs. Anything else is answered with "Someone will write to you." The outputs are "category" and "reply".`

export function model({ has }) {
  const category = has('charged twice in May') ? 'billing' : has('freezes at start') ? 'technical' : 'other'
  return { text: category, fields: { category } }
}

export const cases = {
  async billing({ output }) {
    deepEqual(await output({ message: 'I was charged twice in May' }), {
      category: 'billing',
      reply: 'The billing desk has read: I was charged twice in May',
    })
  },
  async technical({ output }) {
    deepEqual(await output({ message: 'The app freezes at start' }), {
      category: 'technical',
      reply: 'The technical desk has read: The app freezes at start',
    })
  },
  async other({ output }) {
    deepEqual(await output({ message: 'Do you sell gift boxes?' }), {
      category: 'other',
      reply: 'Someone will write to you.',
    })
  },
}
