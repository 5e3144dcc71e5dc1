export { platform } from '#platform';
export { attempt, offerUndo, reported } from './attempt.ts';
export { call, onAppEvent } from './call.ts';
export { navigate, useNavigation } from './navigation.ts';
export { useQuery, type Query } from './use-query.ts';
export { useToday } from './use-today.ts';
