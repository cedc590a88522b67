import type { ComponentProps } from 'react'
import { Button, Dialog } from './index.ts'

/** A dialog that only shows something, and so has one button. */
export function DoneDialog(props: Omit<ComponentProps<typeof Dialog>, 'footer' | 'onSubmit'>) {
  const done = (
    <Button type="submit" variant="primary">
      Done
    </Button>
  )
  return <Dialog {...props} onSubmit={props.onClose} footer={done} />
}
