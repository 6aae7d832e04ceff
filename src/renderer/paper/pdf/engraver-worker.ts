import { draw, type DrawingOrder } from './drawing';

addEventListener('message', ({ data }: MessageEvent<DrawingOrder>) => {
  const drawn = draw(data);
  postMessage(drawn, { transfer: [drawn.content.buffer] });
});
