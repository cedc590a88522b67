format: 1
slug: shop-chat
description: Talks with customers, and reads and refunds their orders.
inputs:
  message:
    type: string
steps:
  - name: chat
    kind: llm
    model: fast
    system: |
      You talk with the customers of our shop. Read an order before you answer about it or refund it.
      Never split a refund into smaller ones. Say that a refund was made only if the tool confirmed it.
    prompt: <<input.message>>
    history:
      turns: 10
    tools:
      - kind: action
        connection: shop
        operation: getOrder
      - kind: action
        connection: shop
        operation: refundOrder
        approval:
          if:
            left: <<arg.body.amount>>
            op: gt
            right: 50
          message: Refund <<arg.body.amount>> on order <<arg.id>>?
outputs:
  reply: <<step.chat.output>>
