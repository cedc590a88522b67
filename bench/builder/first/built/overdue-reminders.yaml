format: 1
slug: overdue-reminders
description: Mails one reminder for each overdue, unpaid invoice, and records it.
steps:
  - name: find
    kind: sql
    connection: books
    query: |
      select number, email, total::text as total from invoices
      where due_on < current_date and paid_at is null and reminded_at is null
      order by number
    columns:
      number:
        type: string
      email:
        type: string
      total:
        type: string
  - name: each
    kind: group
    note: A failed mail does not stop the others. Its invoice stays unmarked for the next run.
    forEach:
      in: <<step.find.rows>>
      onError: collect
    steps:
      - name: send
        kind: action
        connection: mail
        operation: send
        input:
          to: <<item.email>>
          subject: Invoice <<item.number>> is overdue
          text: Invoice <<item.number>>, with a total of <<item.total>>, is overdue. Please pay it as soon as you can.
      - name: mark
        kind: sql
        after:
          - send
        connection: books
        idempotent: true
        retry:
          attempts: 3
        query: |
          update invoices set reminded_at = now()
          where number = <<item.number>> and reminded_at is null
    outputs:
      number: <<item.number>>
outputs:
  reminded: <<step.each.items[*].number | compact>>
