import { deepEqual, match } from 'node:assert/strict'

export const description = `Build two agents, which use no model. clean-contact takes a "name" and an "email". It gives both back without the spaces around them, the email in lower case,
and "valid", which is whether the email has an @. contact-import takes "contacts", a list of such objects, and passes each through clean-contact.
It stores the valid ones in the table contacts (email, the primary key, and name) of our database books, where a known email gets the new name.
Its outputs are "stored" and "skipped", which count the contacts.`

export const cases = {
  async mixed({ run, rows, get }) {
    const contacts = [
      { name: ' New Name ', email: ' OLD@example.com' },
      { name: 'No Address', email: 'none' },
      { name: "D'Second", email: 'second@example.com ' },
    ]
    const { id, output } = await run({ contacts })
    deepEqual(output, { stored: 2, skipped: 1 })
    deepEqual(rows('select email, name from contacts order by 1'), [
      { email: 'old@example.com', name: 'New Name' },
      { email: 'second@example.com', name: "D'Second" },
    ])
    match(JSON.stringify(await get(`/runs/${id}/trace`)), /"type":"run","name":"clean-contact"/)
  },
  async none({ output }) {
    deepEqual(await output({ contacts: [] }), { stored: 0, skipped: 0 })
  },
}
