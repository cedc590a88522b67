import { useState } from 'react'
import { client } from '../../api/trpc.ts'
import type { Request } from '../../shared/deploy-requests/queries.ts'
import { ConfirmDialog, Field, Textarea } from '../../ui/index.ts'

export function RejectDialog({ request: { id, askedBy }, onClose }: { request: Request; onClose(): void }) {
  const [comment, setComment] = useState('')
  return (
    <ConfirmDialog
      title="Reject this request?"
      description={`The drafts stay as they are, and ${askedBy} sees your comment.`}
      confirmLabel="Reject"
      disabled={!comment.trim() && 'Say why'}
      onConfirm={() => client.deployRequests.reject.mutate({ id, comment })}
      onClose={onClose}
    >
      <Field label="Comment">
        <Textarea rows={3} maxLength={2000} value={comment} onChange={({ target }) => setComment(target.value)} />
      </Field>
    </ConfirmDialog>
  )
}
