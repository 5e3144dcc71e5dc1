import { mount } from '../../mount.tsx';
import { SetupPage } from './setup-page.tsx';

mount(SetupPage);
