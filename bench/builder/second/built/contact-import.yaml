format: 1
slug: clean-contact
description: Trims a name and an email, puts the email in lower case, and tells whether it has an @.
inputs:
  name:
    type: string
  email:
    type: string
steps:
  - name: has_at
    kind: transform
    if:
      left: <<input.email>>
      op: contains
      right: "@"
    value:
      valid: true
outputs:
  name: <<input.name | trim>>
  email: <<input.email | trim | lower>>
  valid: <<step.has_at.valid ?? false>>
---
format: 1
slug: contact-import
description: Cleans contacts and stores the valid ones in books. A known email gets the new name.
inputs:
  contacts:
    type: array
    items:
      type: object
      fields:
        name:
          type: string
        email:
          type: string
steps:
  - name: clean
    kind: subagent
    agent: clean-contact
    forEach:
      in: <<input.contacts>>
    input:
      name: <<item.name>>
      email: <<item.email>>
  - name: store
    kind: sql
    note: One at a time, so that the last name wins when an email is in the list twice.
    forEach:
      in: <<step.clean.items | where("valid", true)>>
      concurrency: 1
    connection: books
    idempotent: true
    query: |
      insert into contacts (email, name) values (<<item.email>>, <<item.name>>)
      on conflict (email) do update set name = excluded.name
outputs:
  stored: <<step.store.items | count>>
  skipped: <<step.clean.items | where("valid", false) | count>>
