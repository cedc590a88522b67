import { queryClient, trpc } from '../api/trpc.ts'

/** Waits only for the list of servers: a server that does not answer would otherwise hold the dialog open. */
export async function changeServers(mutation: Promise<unknown>): Promise<void> {
  // After a refusal too, since the list may be out of date.
  await mutation.finally(() => queryClient.invalidateQueries(trpc.mcp.list.queryFilter()))
  void queryClient.invalidateQueries()
}
