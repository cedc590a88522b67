import { STATUS_CODES } from 'node:http'
import { pauseIfDue } from '@skein/engine'
import { fieldsToJsonSchema, isRequired, type JsonObject, mapValues, typeToJsonSchema, withValueAt } from '@skein/flow'
import * as z from 'zod'
import type { Route } from '../../access/api/route.ts'
import type { Scope } from '../context.ts'
import type { AgentSignature } from './answers.ts'
import { componentSchemas, jsonSchemaOf, withOpenObjects } from './json-schemas.ts'
import { asJson, operationOf, SHARED_RESPONSES } from './operation.ts'
import { deployedSignatures } from './signatures.ts'

const EXECUTE = '/agents/{agent}:execute'

/** The execute operation, with the agent's own inputs and outputs in place of any object. */
function agentOperation(execute: Route, path: string, run: JsonObject, signature: AgentSignature) {
  const { slug, description, inputs, outputs } = signature
  const operation = operationOf(execute, path)
  const required = Object.values(inputs).some(isRequired)
  const anyBody = { ...jsonSchemaOf(execute.body ?? z.object()), ...(required && { required: ['input'] }) }
  const body = withValueAt(anyBody, ['properties', 'input'], withOpenObjects(fieldsToJsonSchema(inputs)))
  const output = withOpenObjects(typeToJsonSchema({ ...outputs, nullable: true }))
  const content = asJson(withValueAt(run, ['properties', 'output'], output))
  const answers = mapValues(execute.answers, (_run, status) => ({ description: STATUS_CODES[status], content }))
  return {
    ...operation,
    operationId: `run_${slug}`,
    summary: description ?? `Run ${slug}`,
    tags: ['deployed agents'],
    requestBody: { required, content: asJson(body) },
    responses: { ...operation.responses, ...answers },
  }
}

/** Every REST route, from the schemas that check it, and one more for each deployed agent with its own inputs and outputs. */
export async function openApiDocument(org: Scope) {
  const routes = org.app.routes
  const pathOf = (route: Route) => `${route.base ?? '/v1/{org}'}${route.path}`.replace('{org}', org.slug)
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes) {
    const path = pathOf(route)
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route, path) }
    await pauseIfDue()
  }
  const schemas = componentSchemas()
  const execute = routes.find((route) => route.path === EXECUTE && !route.base)
  for (const signature of execute ? await deployedSignatures(org) : []) {
    const path = pathOf(execute as Route).replace('{agent}', signature.slug)
    paths[path] = { post: agentOperation(execute as Route, path, schemas.Run ?? {}, signature) }
    await pauseIfDue()
  }
  return {
    openapi: '3.1.0',
    info: { title: `Skein: ${org.slug}`, version: '1' },
    servers: [{ url: '/', description: 'The server that gave this document' }],
    security: [{ apiKey: [] }, { bearer: [] }],
    paths,
    components: {
      schemas,
      responses: SHARED_RESPONSES,
      securitySchemes: {
        apiKey: { type: 'apiKey', in: 'header', name: 'X-API-KEY' },
        bearer: { type: 'http', scheme: 'bearer' },
      },
    },
  }
}
