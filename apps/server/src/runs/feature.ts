import { deleteHistoryOf } from '@skein/store/history'
import type { Feature } from '../base/app.ts'
import { namesUsedByConversations } from './conversations.ts'
import { fruxonRoute } from './rest/fruxon.ts'
import { runRoutes } from './rest/routes.ts'

export const runsFeature: Feature = {
  routes: [...runRoutes, fruxonRoute],
  namesUsed: namesUsedByConversations,
  deleteAgent: (org, slug) => deleteHistoryOf(org.db, slug),
}
