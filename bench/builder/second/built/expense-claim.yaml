format: 1
slug: expense-claim
description: Records an expense claim. Over 100 a manager must approve, and over 1,000 a director after that.
inputs:
  employee:
    type: string
  amount:
    type: number
steps:
  - name: manager
    kind: approval
    if:
      left: <<input.amount>>
      op: gt
      right: 100
    message: "Manager: approve the expense claim of <<input.amount>> by <<input.employee>>?"
  - name: director
    kind: approval
    when: manager.approved
    if:
      left: <<input.amount>>
      op: gt
      right: 1000
    message: "Director: approve the expense claim of <<input.amount>> by <<input.employee>>? The manager has approved it."
  - name: record
    kind: sql
    if:
      all:
        - left: <<step.manager.approved ?? true>>
          op: eq
          right: true
        - left: <<step.director.approved ?? true>>
          op: eq
          right: true
    connection: books
    query: |
      insert into expenses (employee, amount) values (<<input.employee>>, <<input.amount>>)
  - name: manager_rejected
    kind: transform
    when: manager.rejected
    value:
      status: rejected-by-manager
  - name: director_rejected
    kind: transform
    when: director.rejected
    value:
      status: rejected-by-director
outputs:
  status: <<step.manager_rejected.status ?? step.director_rejected.status ?? "accepted">>
