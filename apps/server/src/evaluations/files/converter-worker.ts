import { serve } from '@skein/connectors/threads'
import { convert } from './convert.ts'

serve(convert)
