import { Button } from './index.ts'

type Paged = { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown }

export function MoreButton({ query }: { query: Paged }) {
  if (!query.hasNextPage) return null
  return (
    <Button className="self-center" loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      Show more
    </Button>
  )
}
