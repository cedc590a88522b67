format: 1
slug: newsletter-signup
description: Adds a subscriber, asks for confirmation by mail, and removes them if none comes in 24 hours.
inputs:
  email:
    type: string
steps:
  - name: add
    kind: sql
    connection: books
    query: insert into subscribers (email, confirmed) values (<<input.email>>, false)
  - name: ask
    kind: action
    after:
      - add
    connection: mail
    operation: send
    input:
      to: <<input.email>>
      subject: Please confirm
      text: Please confirm your newsletter subscription within 24 hours.
  - name: confirmation
    kind: wait
    after:
      - ask
    event: confirm-<<input.email>>
    forMs: 86400000
    output:
      language:
        type: string
  - name: mark
    kind: sql
    when: confirmation.received
    connection: books
    idempotent: true
    query: update subscribers set confirmed = true where email = <<input.email>>
  - name: drop
    kind: sql
    when: confirmation.elapsed
    connection: books
    idempotent: true
    query: delete from subscribers where email = <<input.email>>
  - name: result
    kind: transform
    when: confirmation.received
    after:
      - mark
    value:
      confirmed: true
outputs:
  confirmed: <<step.result.confirmed ?? false>>
  language: <<step.confirmation.data.language ?? null>>
