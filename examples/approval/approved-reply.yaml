format: 1
slug: approved-reply
name: Approved reply
description: A person in the loop. Drafts a reply, waits for approval, and only then acts.
inputs:
  message: { type: string, description: The message to answer }
steps:
  - name: draft
    kind: subagent
    agent: reply-drafter
    input: { message: <<input.message>> }
  - name: review
    kind: subagent
    agent: reply-reviewer
    input: { text: <<step.draft.text>> }
  - name: send
    kind: subagent
    agent: reply-sender
    if: { left: <<step.review.approved>>, op: eq, right: true }
    input: { text: <<step.review.text>> }
outputs:
  approved: <<step.review.approved>>
  sent: <<step.send.sent ?? null>>
