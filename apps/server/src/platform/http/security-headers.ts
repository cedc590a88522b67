import type { FastifyRequest } from 'fastify'

/** Styles may be inline because CodeMirror, Radix and the toasts add style elements. Scripts may not. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ')

const ALWAYS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
}

/** Browsers heed these only over HTTPS. */
const OVER_HTTPS = {
  ...ALWAYS,
  'cross-origin-opener-policy': 'same-origin',
  'strict-transport-security': 'max-age=15552000',
}

export const isOverHttps = ({ headers }: FastifyRequest) =>
  headers.origin?.startsWith('https:') || headers['x-forwarded-proto'] === 'https'

export const securityHeaders = (request: FastifyRequest) => (isOverHttps(request) ? OVER_HTTPS : ALWAYS)
