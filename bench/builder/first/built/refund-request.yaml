format: 1
slug: refund-request
description: Refunds an amount of an order, never above its total. Above 50 a person must approve.
inputs:
  order:
    type: string
    description: The id of the order
  amount:
    type: number
    description: The amount to refund
steps:
  - name: lookup
    kind: action
    connection: shop
    operation: getOrder
    input:
      id: <<input.order>>
  - name: route
    kind: branch
    arms:
      - name: too_much
        if:
          left: <<input.amount>>
          op: gt
          right: <<step.lookup.body.total>>
      - name: large
        if:
          left: <<input.amount>>
          op: gt
          right: 50
  - name: review
    kind: approval
    when: route.large
    message: Refund <<input.amount>> of order <<input.order>>, whose total is <<step.lookup.body.total>>?
  - name: refund
    kind: action
    when:
      any:
        - route.otherwise
        - review.approved
    connection: shop
    operation: refundOrder
    input:
      id: <<input.order>>
      body:
        amount: <<input.amount>>
  - name: refunded
    kind: transform
    value:
      status: refunded
      httpStatus: <<step.refund.status>>
  - name: rejected
    kind: transform
    when: review.rejected
    value:
      status: rejected
  - name: too_much
    kind: transform
    when: route.too_much
    value:
      status: too-much
outputs:
  status: <<step.too_much.status ?? step.rejected.status ?? step.refunded.status>>
