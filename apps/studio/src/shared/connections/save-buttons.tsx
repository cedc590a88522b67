import { Button } from '../../ui/index.ts'

type Props = { label: string; gap: string | false | undefined; saving: boolean; onCancel(): void }

export function SaveButtons({ label, gap, saving, onCancel }: Props) {
  return (
    <>
      <Button onClick={onCancel}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={gap} loading={saving}>
        {label}
      </Button>
    </>
  )
}
