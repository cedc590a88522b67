import type { Subject } from './subject.ts'

export const secrets = {
  rules: [
    'Never write a key or a password into a document. A person stores it as a secret, or in a connection.',
    '`<<secret.NAME>>` and `<<context.KEY>>` may stand in an `http` step or tool, in the input of an action and in an SQL statement. They take no filter, and never go to a prompt, to code or to an output. A mail or a Slack message holds no secret.',
    'The request’s host must be written out, come from a variable or a secret, or be held by `limits.allowedHosts`.',
    '`<<var.NAME>>` is not hidden, and may stand wherever a reference does.',
  ],
  examples: [
    `format: 1
slug: my-orders
steps:
  - name: list
    kind: http
    url: <<var.SHOP_URL>>/orders
    query: { customer: <<context.customer>> }
    headers: { authorization: Bearer <<secret.SHOP_TOKEN>> }
outputs:
  orders: <<step.list.body>>`,
  ],
} satisfies Subject
