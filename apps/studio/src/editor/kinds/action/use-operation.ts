import { findOperation, type OperationCall } from '@skein/flow'
import { useCatalogStore } from '../../draft/index.ts'

export const useOperation = (call: OperationCall) =>
  useCatalogStore(({ catalog }) => findOperation(catalog.connections, call))
