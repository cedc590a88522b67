import { isFileValue, type Json } from '@skein/flow'
import { useIsMutating, useMutation } from '@tanstack/react-query'
import { LoaderCircle, Upload, X } from 'lucide-react'
import { uploadFile } from '../../api/files.ts'
import { IconButton, messageOf, useFieldControl } from '../../ui/index.ts'
import { FileLink } from './file-link.tsx'

const UPLOAD_KEY = ['upload']

/** Why a form cannot be sent yet, if one of its files is not stored. */
export const useIsUploading = () => useIsMutating({ mutationKey: UPLOAD_KEY }) > 0 && 'A file is still uploading'

export function FileInput({ value, onChange }: { value: Json | undefined; onChange(value: Json | undefined): void }) {
  const control = useFieldControl()
  const upload = useMutation({
    mutationKey: UPLOAD_KEY,
    mutationFn: (file: File) => uploadFile(file),
    onSuccess: (file) => onChange(file),
  })

  if (isFileValue(value)) {
    return (
      <div className="control flex h-8 items-center justify-between gap-2 pr-0.5">
        <FileLink file={value} />
        <IconButton size="sm" icon={X} label={`Remove ${value.name}`} onClick={() => onChange(undefined)} />
      </div>
    )
  }
  return (
    <>
      <div className="control relative flex h-12 items-center justify-center gap-2 border-dashed text-soft hover:bg-hover">
        {upload.isPending ? <LoaderCircle className="animate-spin" /> : <Upload />}
        {upload.isPending ? `Uploading ${upload.variables.name}…` : 'Choose a file, or drop one here'}
        <input
          {...control}
          type="file"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ target }) => {
            const [file] = target.files ?? []
            if (file) upload.mutate(file)
            target.value = ''
          }}
        />
      </div>
      {upload.error && (
        <p role="alert" className="text-bad text-xs">
          {messageOf(upload.error)}
        </p>
      )}
    </>
  )
}
