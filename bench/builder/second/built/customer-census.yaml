format: 1
slug: customer-census
description: Counts all of the shop's customers, and lists the addresses of those in one country.
inputs:
  country:
    type: string
steps:
  - name: pages
    kind: action
    connection: shop
    operation: listCustomers
    repeat:
      max: 50
      until:
        left: <<loop.result.body.next ?? null>>
        op: empty
    input:
      cursor: <<loop.previous.body.next ?? null>>
outputs:
  total: <<step.pages.items[*].body.customers | flatten | count>>
  emails: <<step.pages.items[*].body.customers | flatten | where("country", input.country) | pluck("email")>>
