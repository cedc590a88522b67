import * as z from 'zod'
import { emptySchema, WithStatus } from '../../platform/http/answers.ts'
import { queryFlag } from '../../platform/wire.ts'
import { route } from '../context.ts'
import { readMultipart, uploadsOf } from '../files/uploads.ts'
import { checkedName } from '../names.ts'
import { addedDocumentsSchema, collectionListSchema, collectionSchema, passageListSchema } from './answers.ts'
import {
  deleteCollection,
  getCollection,
  listCollections,
  saveCollection,
  searchSchema,
  settingsSchema,
  trySearch,
} from './collections.ts'
import { addDocuments, deleteDocument } from './documents.ts'

export const knowledgeRoutes = [
  route({
    method: 'GET',
    path: '/knowledge',
    permission: 'agents:read',
    summary: 'List the knowledge collections',
    answers: { 200: collectionListSchema },
    handle: async ({ scope }) => ({ collections: await listCollections(scope) }),
  }),
  route({
    method: 'PUT',
    path: '/knowledge/{name}',
    permission: 'knowledge:write',
    summary: 'Create a collection, or choose its embedding model',
    body: settingsSchema,
    answers: { 200: collectionSchema },
    handle: ({ scope, params, body }) => saveCollection(scope, checkedName(params), body),
  }),
  route({
    method: 'GET',
    path: '/knowledge/{name}',
    permission: 'agents:read',
    summary: 'Get a collection, with the progress of its documents',
    answers: { 200: collectionSchema },
    handle: ({ scope, params }) => getCollection(scope, params.name),
  }),
  route({
    method: 'DELETE',
    path: '/knowledge/{name}',
    permission: 'knowledge:write',
    summary: 'Delete a collection that no live agent needs',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteCollection(scope, params.name),
  }),
  route({
    method: 'POST',
    path: '/knowledge/{name}:search',
    permission: 'agents:read',
    summary: 'Search a collection',
    body: searchSchema,
    answers: { 200: passageListSchema },
    handle: async ({ scope, params, body }) => ({ passages: await trySearch(scope, params.name, body) }),
  }),
  route({
    method: 'POST',
    path: '/knowledge/{name}/documents',
    permission: 'knowledge:write',
    summary: 'Add documents, each a multipart part "file"',
    query: z.object({ replace: queryFlag.optional() }),
    readBody: readMultipart,
    answers: { 202: addedDocumentsSchema },
    async handle({ scope, params, query, request }) {
      const added = await addDocuments(scope, params.name, uploadsOf(request, scope.app), query)
      return new WithStatus(202, added)
    },
  }),
  route({
    method: 'DELETE',
    path: '/knowledge/{name}/documents/{id}',
    permission: 'knowledge:write',
    summary: 'Remove a document from a collection',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteDocument(scope, params.name, params.id),
  }),
]
