import { useMutation } from '@tanstack/react-query'
import { lacks } from '../../api/rights.ts'
import { trpc } from '../../api/trpc.ts'
import { Button, formatDuration, toast, toastError } from '../../ui/index.ts'

export function TestButton({ name }: { name: string }) {
  const test = useMutation(
    trpc.secrets.test.mutationOptions({
      onSuccess: ({ expiresInSeconds }) =>
        toast.success(`${name} got a token, good for ${formatDuration(expiresInSeconds * 1000)}`),
      onError: toastError,
    }),
  )
  return (
    <Button
      size="sm"
      aria-label={`Test ${name}`}
      loading={test.isPending}
      disabled={lacks('secrets:manage')}
      onClick={() => test.mutate({ name })}
    >
      Test
    </Button>
  )
}
