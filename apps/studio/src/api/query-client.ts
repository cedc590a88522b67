import { exactNumbers } from '@skein/flow'
import { hashKey, QueryClient } from '@tanstack/react-query'
import { errorDataOf } from './errors.ts'

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this machine, and answers when the browser thinks itself offline.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && !errorDataOf(error),
      queryKeyHashFn: (key) => hashKey([exactNumbers.serialize(key)]),
    },
    mutations: { networkMode: 'always' },
  },
})
