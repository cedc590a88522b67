format: 1
slug: stock-alert
description: Mails the buyer the products whose stock is below LOW_STOCK.
steps:
  - name: products
    kind: action
    connection: shop
    operation: listProducts
  - name: low
    kind: code
    input:
      products: <<step.products.body>>
      limit: <<var.LOW_STOCK>>
    source: |
      const low = input.products.filter(p => p.stock < input.limit).sort((a, b) => a.stock - b.stock)
      return {
        skus: low.map(p => p.sku),
        subject: low.length === 1 ? '1 product is low' : `${low.length} products are low`,
        lines: low.map(p => `- ${p.name} (${p.sku}): ${p.stock} in stock`).join('\n'),
      }
    output:
      skus:
        type: array
        items:
          type: string
      subject:
        type: string
      lines:
        type: string
  - name: send
    kind: action
    if:
      left: <<step.low.skus>>
      op: notEmpty
    connection: mail
    operation: send
    input:
      to:
        - <<var.BUYER_EMAIL>>
      subject: <<step.low.subject>>
      text: |
        Stock is below <<var.LOW_STOCK>> for:

        <<step.low.lines>>
outputs:
  skus: <<step.low.skus>>
