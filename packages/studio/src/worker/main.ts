import type { ToWorker } from './protocol';
import { Service } from './service';

let service: Service;

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.is === 'setup') service = new Service(data.setup, (message) => self.postMessage(message));
  else service.receive(data);
};
