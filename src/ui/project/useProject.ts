import { useStore } from 'zustand';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import type { ProjectState } from '../../storage/project/Sync.ts';
import { useSession } from '../session/context.ts';

// Only for what is shown in a project.

export function useProjectStorage(): ProjectStorage {
  return useSession().project!.storage;
}

export function useProjectState<Part>(select: (state: ProjectState) => Part): Part {
  return useStore(useProjectStorage().project, select);
}
