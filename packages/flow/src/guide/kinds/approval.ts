import { ASKING_SETTINGS } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const approval: KindWords<'approval'> = {
  settings: {
    message: 'The question.',
    data: 'What the person sees and may edit. Later steps read `<<step.NAME.data>>`, so that an edit counts.',
    ...ASKING_SETTINGS,
  },
  rules: [
    'A step that names an approval must say what a rejection means for it, most simply by `when: NAME.approved` or `when: NAME.rejected`. Outputs may read the approval freely.',
    'Any member or key with the right to decide approvals can decide it, and so can whoever `notify` sends a link to. It cannot be kept to one person.',
    'To ask only sometimes, give the approval an `if`. It is then skipped at other times, and takes no arm. So the step that acts needs `if: { left: <<step.NAME.approved ?? true>>, op: eq, right: true }` in place of `when`, and a fallback wherever it reads the approval.',
    'If a branch decides whether to ask, give the approval `when: route.large`, and the step that acts `when: { any: [route.otherwise, NAME.approved] }`.',
  ],
  examples: [
    `format: 1
slug: approved-reply
inputs:
  to: { type: string }
  draft: { type: string }
steps:
  - name: review
    kind: approval
    message: Send this to <<input.to>>?
    data: { text: <<input.draft>> }
  - name: send
    kind: action
    when: review.approved
    connection: mail
    operation: send
    input: { to: <<input.to>>, subject: Our reply, text: <<step.review.data.text>> }
outputs:
  sent: <<step.review.approved>>`,
    `format: 1
slug: refund
description: Asks only above 100.
inputs:
  amount: { type: number }
steps:
  - name: review
    kind: approval
    if: { left: <<input.amount>>, op: gt, right: 100 }
    message: Refund <<input.amount>>?
  - name: pay
    kind: http
    if: { left: <<step.review.approved ?? true>>, op: eq, right: true }
    method: POST
    url: https://shop.example.com/refunds
    body: { amount: <<input.amount>> }
  - name: declined
    kind: transform
    when: review.rejected
    value: { status: declined }
outputs:
  status: <<step.declined.status ?? "refunded">>`,
  ],
}
