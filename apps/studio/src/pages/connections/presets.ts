// Well-known APIs, as what the form for an API starts from. docs/presets.md says why each address was chosen.
import type { KnownProvider } from '../../shared/oauth/connect-button.tsx'

export type Preset = {
  label: string
  purpose: string
  /** Suggested for the connection. */
  name: string
  documentUrl: string
  /** How to sign in, and the page on which the key is made. */
  signIn: { how: string; url: string }
  /** The one security scheme to ask for, where the description has several. */
  scheme?: string
  /** What the service calls the two parts of a login. */
  login?: { username: string; password: string }
  headers?: Record<string, string>
  /** An example of the address, where each customer has their own. */
  ownSite?: string
  oauth?: KnownProvider
}

const google = (api: string, scope: string) => ({
  documentUrl: `https://api.apis.guru/v2/specs/googleapis.com/${api}/openapi.json`,
  signIn: {
    how: 'In a Google Cloud project, enable this API and make an OAuth client for a web application. Then press Connect.',
    url: 'https://console.cloud.google.com/apis/credentials',
  },
  scheme: 'Oauth2c',
  oauth: {
    authorizationUrl: 'https://accounts.google.com/o/oauth2/v2/auth',
    tokenUrl: 'https://oauth2.googleapis.com/token',
    scope: `https://www.googleapis.com/auth/${scope}`,
    // Without both, Google gives a refresh token only at the first consent, or not at all.
    parameters: { access_type: 'offline', prompt: 'consent' },
  },
})

export const PRESETS: Preset[] = [
  {
    label: 'GitHub',
    purpose: 'Issues and pull requests',
    name: 'github',
    documentUrl: 'https://api.apis.guru/v2/specs/github.com/api.github.com/1.1.4/openapi.yaml',
    signIn: {
      how: 'Make a personal access token for the repositories that agents may use.',
      url: 'https://github.com/settings/personal-access-tokens',
    },
  },
  {
    label: 'Stripe',
    purpose: 'Payments and refunds',
    name: 'stripe',
    documentUrl: 'https://raw.githubusercontent.com/stripe/openapi/master/openapi/spec3.json',
    signIn: {
      how: 'Make a restricted key with only the rights that agents need, and give it as the token.',
      url: 'https://dashboard.stripe.com/apikeys',
    },
    scheme: 'bearerAuth',
  },
  { label: 'Google Sheets', purpose: 'Read and append rows', name: 'sheets', ...google('sheets/v4', 'spreadsheets') },
  {
    label: 'Jira',
    purpose: 'Issues in Jira Cloud',
    name: 'jira',
    documentUrl: 'https://developer.atlassian.com/cloud/jira/platform/swagger-v3.v3.json',
    signIn: {
      how: "Make an API token without scopes, and give it with your account's email address.",
      url: 'https://id.atlassian.com/manage-profile/security/api-tokens',
    },
    scheme: 'basicAuth',
    login: { username: 'Email address', password: 'API token' },
    ownSite: 'https://your-site.atlassian.net',
  },
  {
    label: 'Notion',
    purpose: 'Pages and databases',
    name: 'notion',
    documentUrl: 'https://developers.notion.com/openapi.json',
    signIn: {
      how: 'Make an internal integration, share pages with it, and give its secret as the token.',
      url: 'https://www.notion.so/profile/integrations',
    },
    scheme: 'bearerAuth',
    headers: { 'Notion-Version': '2026-03-11' },
  },
  { label: 'Google Calendar', purpose: 'Events', name: 'calendar', ...google('calendar/v3', 'calendar.events') },
  { label: 'Gmail', purpose: 'Find and read mail', name: 'gmail', ...google('gmail/v1', 'gmail.readonly') },
  {
    label: 'Asana',
    purpose: 'Tasks and projects',
    name: 'asana',
    documentUrl: 'https://raw.githubusercontent.com/Asana/openapi/master/defs/asana_oas.yaml',
    signIn: { how: 'Make a personal access token in the developer console.', url: 'https://app.asana.com/0/my-apps' },
    scheme: 'personalAccessToken',
  },
  {
    label: 'Twilio',
    purpose: 'Text messages and calls',
    name: 'twilio',
    documentUrl: 'https://raw.githubusercontent.com/twilio/twilio-oai/main/spec/json/twilio_api_v2010.json',
    signIn: { how: "Give the account's SID and its auth token, from the console.", url: 'https://console.twilio.com' },
    scheme: 'accountSid_authToken',
    login: { username: 'Account SID', password: 'Auth token' },
  },
]
