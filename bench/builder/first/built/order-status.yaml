format: 1
slug: order-status
description: Tells the status of an order in the shop.
inputs:
  order:
    type: string
steps:
  - name: lookup
    kind: action
    connection: shop
    operation: getOrder
    input:
      id: <<input.order>>
    onError: continue
  - name: found
    kind: transform
    value:
      text: Order <<input.order>> is <<step.lookup.body.status>>.
  - name: failure
    kind: branch
    when: lookup.failed
    arms:
      - name: unknown
        if:
          left: <<error.lookup.status ?? 0>>
          op: eq
          right: 404
  - name: unknown
    kind: transform
    when: failure.unknown
    value:
      text: We have no order <<input.order>>.
  - name: fail
    kind: code
    when: failure.otherwise
    note: Only a 404 means an unknown order. Any other failure fails the run.
    input:
      message: <<error.lookup.message>>
    source: |
      throw new Error("The shop lookup failed: " + input.message);
outputs:
  reply: <<step.found.text ?? step.unknown.text>>
