import { serveJob } from '#main/tools/workers.ts';
import { convertGranite } from './granite.ts';

serveJob(convertGranite);
