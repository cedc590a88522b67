format: 1
slug: order-total
description: Works out the subtotal, shipping and total of an order.
inputs:
  lines:
    type: array
    items:
      type: object
      fields:
        price:
          type: number
        quantity:
          type: number
  coupon:
    type: string
    required: false
    description: TEN takes off 10%. Others are ignored.
steps:
  - name: line
    kind: transform
    forEach:
      in: <<input.lines>>
    value:
      amount: <<item.price | times(item.quantity)>>
  - name: discount
    kind: transform
    if:
      left: <<input.coupon>>
      op: eq
      right: TEN
    value:
      factor: 0.9
  - name: goods
    kind: transform
    value:
      subtotal: <<step.discount.factor ?? 1 | times(step.line.items[*].amount | sum) | round(2)>>
  - name: free
    kind: transform
    if:
      left: <<step.goods.subtotal>>
      op: gte
      right: 50
    value:
      shipping: 0
  - name: delivery
    kind: transform
    value:
      shipping: <<step.free.shipping ?? 4.9>>
outputs:
  subtotal: <<step.goods.subtotal>>
  shipping: <<step.delivery.shipping>>
  total: <<step.goods.subtotal | plus(step.delivery.shipping) | round(2)>>
