import { X } from 'lucide-react'
import { useRef, useState } from 'react'
import { change } from '../api/trpc.ts'
import { useSession } from '../auth/session.ts'
import { postFile } from '../files/index.ts'
import { DropZone, IconButton, messageOf, Notice } from '../ui/index.ts'
import { whyReadOnly } from './shared.ts'

/** Files go one at a time, so that one that is refused does not hold up the others. */
function useUploads(collection: string) {
  const [waiting, setWaiting] = useState<File[]>([])
  const [refusals, setRefusals] = useState<string[]>([])
  const queue = useRef<Promise<unknown>>(Promise.resolve())

  const send = (file: File) =>
    change(postFile(`/knowledge/${encodeURIComponent(collection)}/documents`, file))
      .catch((error) => setRefusals((earlier) => [...earlier, messageOf(error)]))
      .finally(() => setWaiting((files) => files.slice(1)))

  function add(files: File[]) {
    setWaiting((earlier) => [...earlier, ...files])
    for (const file of files) queue.current = queue.current.then(() => send(file))
  }
  return { waiting, refusals, add, dismiss: () => setRefusals([]) }
}

export function UploadZone({ name }: { name: string }) {
  const { waiting, refusals, add, dismiss } = useUploads(name)
  const megabytes = Math.round(useSession().limits.fileBytes / 2 ** 20)
  const [current, ...rest] = waiting

  return (
    <>
      <DropZone
        multiple
        label="Upload"
        status={current && `Uploading ${current.name}${rest.length ? `, with ${rest.length} to go` : ''}…`}
        hint={`PDF, Word, Excel, PowerPoint, HTML, Markdown or text, up to ${megabytes} MB each`}
        disabled={whyReadOnly()}
        onFiles={add}
      />
      {refusals.length > 0 && (
        <Notice tone="bad" action={<IconButton size="sm" icon={X} label="Dismiss" onClick={dismiss} />}>
          {refusals.join('\n')}
        </Notice>
      )}
    </>
  )
}
