import { router } from '../../access/api/procedure.ts'

export const filesRouter = router({})
