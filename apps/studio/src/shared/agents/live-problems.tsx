// What is wrong with live agents because an MCP server has dropped or changed a tool since they were deployed.
import type { LiveProblem } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { TriangleAlert } from 'lucide-react'
import { useEffect } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Badge, Popover, plural } from '../../ui/index.ts'
import { ProblemLinks } from '../links/problem-links.tsx'

/** Each row of a list reads it, and none should load it again. */
const useLiveProblems = () => useQuery(trpc.connections.problems.queryOptions(undefined, { staleTime: 5_000 }))

const toneOf = (problems: LiveProblem[]) => (problems.some(({ severity }) => severity === 'error') ? 'bad' : 'warn')

function ServerProblems({ connection, problems, failure }: RouterOutputs['connections']['problems'][number]) {
  const tools = failure ? `the tools that ${connection} listed earlier` : `the tools of ${connection}`
  return (
    <ProblemLinks
      tone={toneOf(problems)}
      title={`A live revision no longer fits ${tools}`}
      problems={problems.map((problem) => ({ ...problem, message: `In r${problem.revision}: ${problem.message}` }))}
    />
  )
}

/** For a server's card. `listedAt` is when the card last had its tools, which may be news to the check. */
export function LiveProblemsNotice({ server, listedAt }: { server: string; listedAt: number }) {
  const { data, refetch } = useLiveProblems()
  useEffect(() => {
    if (listedAt > 0) void refetch()
  }, [listedAt, refetch])
  const found = data?.find(({ connection }) => connection === server)
  if (!found?.problems.length) return null
  return (
    <div className="mx-4 mb-3">
      <ServerProblems {...found} />
    </div>
  )
}

export function LiveProblemsBadge({ slug }: { slug: string }) {
  const servers = (useLiveProblems().data ?? [])
    .map((server) => ({ ...server, problems: server.problems.filter(({ agent }) => agent === slug) }))
    .filter(({ problems }) => problems.length > 0)
  const all = servers.flatMap(({ problems }) => problems)
  if (all.length === 0) return null
  const trigger = (
    <button type="button" className="flex rounded-full">
      <Badge tone={toneOf(all)}>
        <TriangleAlert />
        {plural(all.length, 'problem')}
      </Badge>
    </button>
  )
  return (
    <Popover trigger={trigger} label={`Problems of ${slug}`} className="flex max-w-[min(28rem,90vw)] flex-col gap-2">
      {servers.map((server) => (
        <ServerProblems key={server.connection} {...server} />
      ))}
    </Popover>
  )
}
