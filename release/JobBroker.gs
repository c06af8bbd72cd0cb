/*!
JobBroker: a durable job queue and scheduler for Google Apps Script

apps-script-jobqueue 2.0.0

MIT License

Copyright (c) 2027 The JobBroker authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

fastest-levenshtein 1.0.16

MIT License

Copyright (c) 2020 Kasper Unn Weihe

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

---

croner 11.2.1

The MIT License (MIT)

Copyright (c) 2015-2026 Hexagon <github.com/Hexagon>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var JobBroker = ((([e,t,r,n,l,i,s,a,o,u,h,f,d,c,p,w,m,y,g,b,v,$,k,M,A,S,T,D,N,O,j,q,x,E,C,R,J,F,U,W,B,I,L,_,P,G,z,Z,X,H,K,Y,Q,V,ee,te,re,ne,le,ie,se,ae,oe,ue,he,fe,de,ce,pe,we,me,ye,ge,be,ve,$e,ke,
Me,Ae,Se,Te,De,Ne,Oe,je,qe,xe,Ee,Ce,Re,Je,Fe,Ue,We,Be,Ie,Le,_e,Pe,Ge,ze,Ze,Xe,He,Ke,Ye,Qe,Ve,et,tt,rt,nt,lt,it,st,at,ot,ut,ht,ft,dt,ct,pt,wt,mt,yt,gt,bt,vt,$t,kt,Mt,At,St,Tt,Dt,Nt,
Ot,jt])=>function(qt){"use strict";var xt=Object.defineProperty,Et=(e,t,r)=>((e,t,r)=>t in e?xt(e,t,{enumerable:!0,configurable:!0,writable:!0,value:r}):e[t]=r)(e,"symbol"!=typeof t?t+"":t,
r),Ct=/^\s+at (?:.*? \()?(.+?):(\d+):(\d+)\)?$/,Rt=new Error,Jt=Rt,Ft=e=>{var t;let[,r,n,l]=null!=(t=Ct.exec(e))?t:[];return r===qt?qt:{file:r,line:Number(n),column:Number(l)}},Ut=(e,
t)=>e.line===t.line?e.column<t.column:e.line<t.line,Wt=(r,n)=>{let{name:l,message:i,stack:s}=(e=>{try{let{name:t,message:r,stack:n}=Object(e);return{name:t,message:r,stack:n}}catch{
return{}}})(r);if(typeof s!==e)return;let a=s.replace(String(i),"").split("\n").slice(1).filter(e=>{let t=Ft(e);return t&&!t.file.startsWith("__GS_INTERNAL")&&!((e,t)=>{let[r,n]=[Rt,
Jt].map(e=>{var t,r;return Ft(null!=(r=null==(t=e.stack)?qt:t.split("\n")[1])?r:"")});return!(!r||!n||e.file!==r.file)&&(t||!(Ut(e,r)||Ut(n,e)))})(t,n!==globalThis)}).slice(0,10).map(e=>e.trim().slice(0,
200));return[String(l).replace(/\s+/g,t).slice(0,200),...a].join("\n")},Bt=e=>{var t;return null!=(t=null==e?qt:e.split("\n").slice(1))?t:[]},It=(e,t)=>[`${e.split("\n",1)[0]}: ${t}`,
...Bt(e)].join("\n    "),Lt=(e,t)=>(t.stack=[`${t.name}: ${t.message}`,...Bt(e.stack)].join("\n"),t),_t=new Uint32Array(65536),Pt=(e,t)=>{if(e.length<t.length){let r=t;t=e,e=r}return 0===t.length?e.length:e.length<=32?((e,
t)=>{let r=e.length,n=t.length,l=1<<r-1,i=-1,s=0,a=r,o=r;for(;o--;)_t[e.charCodeAt(o)]|=1<<o;for(o=0;o<n;o++){let e=_t[t.charCodeAt(o)],r=e|s;e|=(e&i)+i^i,s|=~(e|i),i&=e,s&l&&a++,i&l&&a--,
s=s<<1|1,i=i<<1|~(r|s),s&=r}for(o=r;o--;)_t[e.charCodeAt(o)]=0;return a})(e,t):((e,t)=>{let r=t.length,n=e.length,l=[],i=[],s=Math.ceil(r/32),a=Math.ceil(n/32);for(let e=0;e<s;e++)i[e]=-1,
l[e]=0;let o=0;for(;o<a-1;o++){let s=0,a=-1,u=32*o,h=Math.min(32,n)+u;for(let t=u;t<h;t++)_t[e.charCodeAt(t)]|=1<<t;for(let e=0;e<r;e++){let r=_t[t.charCodeAt(e)],n=i[e/32|0]>>>e&1,
o=l[e/32|0]>>>e&1,u=r|s,h=((r|o)&a)+a^a|r|o,f=s|~(h|a),d=a&h;f>>>31^n&&(i[e/32|0]^=1<<e),d>>>31^o&&(l[e/32|0]^=1<<e),f=f<<1|n,d=d<<1|o,a=d|~(u|f),s=f&u}for(let t=u;t<h;t++)_t[e.charCodeAt(t)]=0}let u=0,
h=-1,f=32*o,d=Math.min(32,n-f)+f;for(let t=f;t<d;t++)_t[e.charCodeAt(t)]|=1<<t;let c=n;for(let e=0;e<r;e++){let r=_t[t.charCodeAt(e)],s=i[e/32|0]>>>e&1,a=l[e/32|0]>>>e&1,o=r|u,f=((r|a)&h)+h^h|r|a,
d=u|~(f|h),p=h&f;c+=d>>>n-1&1,c-=p>>>n-1&1,d>>>31^s&&(i[e/32|0]^=1<<e),p>>>31^a&&(l[e/32|0]^=1<<e),d=d<<1|s,p=p<<1|a,h=p|~(o|d),u=d&o}for(let t=f;t<d;t++)_t[e.charCodeAt(t)]=0;return c})(e,
t)},Gt=Error,zt=class e extends Error{constructor(t,r){var n;super(r),this.code=t,this.name="JobBrokerError";let l=Gt.stackTraceLimit;Gt.stackTraceLimit=40,null==(n=Gt.captureStackTrace)||n.call(Gt,
this,e),Gt.stackTraceLimit=l}},Zt=(e,...t)=>e instanceof zt&&t.includes(e.code),Xt=t=>{try{let r=null==t?qt:t.message;return typeof r===e&&r?r:"[object Object]"===Object.prototype.toString.call(t)?JSON.stringify(t):String(t)}catch{
return"a value that cannot be shown"}},Ht="Call JobBroker.configure() at the top level of the script, outside any function.",Kt=e=>Object.prototype.toString.call(e).slice(8,-1),Yt=e=>"Date"===Kt(e),
Qt=(e,t)=>e.length>t?`${e.slice(0,t-1)}\u2026`:e,Vt=(e,t)=>`${e} ${t}${1===e?"":"s"}`,er=e=>`${Math.ceil(e/1024)} KB`,tr=t=>typeof t===e?JSON.stringify(Qt(t,60)):typeof t===r?"a function":Yt(t)?isNaN(t.getTime())?"an invalid Date":t.toISOString():Array.isArray(t)?`an array of ${t.length}`:typeof t===n&&null!==t?l:String(t),
rr=(e,t)=>{if(0===t.length)return"";let r=e.trim().toLowerCase().slice(0,60),n=t.map(e=>e.toLowerCase()),l=((e,t)=>{let r=1/0,n=0;for(let l=0;l<t.length;l++){let i=Pt(e,t[l]);i<r&&(r=i,
n=l)}return t[n]})(r,n);return Pt(r,l)>Math.max(2,Math.max(r.length,l.length)/2.3)?"":` Did you mean "${t[n.indexOf(l)]}"?`},nr=(e,t,r,{hint:n="",code:l=i}={})=>new zt(l,`${e} must be ${t}, but got ${tr(r)}.${n}`),
lr=(e,t,r)=>n=>nr(e,t,r,{hint:n}),ir=r=>typeof r!==e||r.length>1e3?"":r.trim().replace(/\s+/g,t).toLowerCase(),sr=(e,t,r)=>{let n=typeof e===s?String(e):ir(e),l=/^\d+$/.test(n)?Number(n):NaN;
return l>=t&&l<=r?l:qt},ar=e=>{let t=Array.isArray(e)?e.flat():[];return t.length>0?t:[e]},or=e=>e.split(/ ?[,;&] ?(?:and )?| and /),ur=e=>[...new Set(e)],hr=e=>ur(e).sort((e,t)=>e-t),
fr=1e3,dr=6e4,cr=60*dr,pr=24*cr,wr=365e3*pr,mr=[{name:"week",length:7*pr,spelling:/^(w|wks?|weeks?)$/},{name:a,length:pr,spelling:/^(d|days?)$/},{name:o,length:cr,spelling:/^(h|hrs?|hours?)$/},
{name:u,length:dr,spelling:/^(m|mins?|minutes?)$/},{name:h,length:fr,spelling:/^(s|secs?|seconds?)$/},{name:"millisecond",length:1,spelling:/^(ms|msecs?|millis|milliseconds?)$/}];function parseDuration(e,
t){let r=lr(t,'a duration (milliseconds, or text such as "30s" or "5 minutes")',e);if(Yt(e))throw r(" Read a duration cell as text, with getDisplayValues().");let n=typeof e===s?Math.ceil(e):gr(ir(e),
r);if(Number.isNaN(n))throw r();if(typeof e===s&&e<0)throw r(f);if(n>wr)throw r(" It cannot be over 1,000 years.");return Math.abs(n)}var yr,gr=(e,t)=>{var r;let n=((e,t)=>{var r,n;
let[,l,i,s]=null!=(r=/^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/.exec(e))?r:[];if(s)return`${l}h ${i}m ${s}s`;if(l)throw t(` It is ambiguous: write "${l}h ${i}m" or "${l}m ${i}s".`);
let[a,o="",u=""]=null!=(n=/^p((?:[\d.,]+[ymwd])*)(?:t((?:[\d.,]+[hms])+))?$/.exec(e))?n:[];return a?o.replace("m","mo")+u:e.replace(/^an? /,"1 ")})(e,t);if(n.startsWith("-"))throw t(f);
if(/\d,\d/.test(n))throw t(" A comma in a number is ambiguous: write 1.5 or 1500.");let l=new RegExp("(\\d+(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)(?:,? and (?=.)|, ?(?=.)| ?)","y"),i=[],s=0;
do{let[,e,a]=null!=(r=l.exec(n))?r:[];if(!e)throw t();if(!a)throw t(` ${e} has no unit.`);let o=mr.find(({spelling:e})=>e.test(a));if(!o)throw t(br(a));if(i.includes(o.name))throw t(` It gives ${o.name}s twice.`);
i.push(o.name),s+=Number(e)*o.length}while(l.lastIndex<n.length);return Math.round(s)},br=e=>{if(/^(mos?|months?|y|yrs?|years?)$/.test(e))return" Months and years vary in length. A single job can wait for a date, with runAt.";
let t=mr.map(({name:e})=>`${e}s`),r=/...days?$/.test(e)?"":rr(e,t);return` Its unit is not one of ${t.join(d)}.${r}`},vr=e=>{let r=Math.round(e),n=[];for(let{name:e,length:t}of mr.filter(e=>e.length<=pr))r>=t&&n.push(Vt(Math.floor(r/t),
e)),r%=t;return n.join(t)||"0 seconds"},$r=(e,t)=>{let r=parseDuration(e,t);if(r>0)return r;throw nr(t,"longer than zero",e)},kr=e=>e.map((t,r)=>{var n;return t-(null!=(n=e[r-1])?n:0)}),
Mr=e=>{let t=0;return e.map(e=>t+=e)},Ar=({leases:e},t)=>e.filter(e=>e.queue===t),Sr=({gaps:e})=>Mr(e),Tr=({leases:e})=>new Map(e.flatMap(e=>Sr(e).map(t=>[t,e]))),Dr=({leases:e},t)=>e.some(e=>Sr(e).includes(t)),
Nr=e=>e.reduce((e,{gaps:t,cancelled:r=0})=>e+t.length-r,0),Or=(e,t)=>{var r;return null!=(r=null==t?qt:t.inFlight)?r:Sr(e).slice(0,e.slots)},jr={span:pr,buckets:24},qr={span:30*dr,
buckets:30},xr=e=>({name:e,waiting:0,delayed:0,blocked:0,failed:0,succeeded:0,cancelled:0,suspended:[]}),Er=(e,t)=>{let r=e.queues.find(e=>e.name===t);if(r)return r;let n=xr(t);return e.queues.push(n),
n},Cr=({waiting:e,delayed:t,blocked:r})=>e+t+r,Rr=({queues:e,schedules:t})=>t>0||e.some(e=>Cr(e)>0),Jr=({quotaHolds:e},t,r)=>null==e?qt:e.find(e=>e.run===t&&e.until>r),Fr=(e,t)=>{var r;
let{count:n,samples:l}=null!=(r=e.unreported)?r:{count:0,samples:[]};e.unreported={count:n+1,samples:[...l,t].slice(0,5)}},Ur=(e,t,r)=>e.filter(([e])=>e>=r-t),Wr=(e,t,r,n)=>{var l,
i;let s=e=>Math.floor(e*t.buckets/t.span),a=Ur(e,t.span,r),o=a.find(([e])=>s(e)===s(r)),u=[Math.max(r,null!=(l=null==o?qt:o[0])?l:r),n+(null!=(i=null==o?qt:o[1])?i:0)];return[...a.filter(e=>e!==o),
u].sort(([e],[t])=>e-t)},Br=(e,t,r)=>Ur(e,t,r).reduce((e,[,t])=>e+t,0),Ir=(e,t,r,n)=>{let l=Br(e,t,n),i=n;for(let[s,a]of Ur(e,t,n)){if(l<r)break;l-=a,i=s+t+1}return i},Lr=({status:e})=>e.type===c?e:qt,
_r=({status:e})=>e.type!==c,Pr=e=>{var t;return(null==(t=Lr(e))?qt:t.as)===p},Gr=(e,{spec:t,createdAt:r,runAt:n},l)=>({kind:w,seq:e,steps:t.steps,queue:t.queue,policy:t.policy,status:{
type:m},createdAt:r,runAt:n,attempt:{},checkpoint:{},origin:{},errors:[],...l}),zr=({status:e})=>e.type===c?e.as:{ready:y,scheduled:g,blocked:b}[e.type],Zr=({status:e})=>e.type===b?e.on:qt,
Xr=e=>{var t;return e.steps[null!=(t=e.checkpoint.step)?t:0]},Hr=e=>{var t;return(null!=(t=e.checkpoint.step)?t:0)===e.steps.length-1},Kr=e=>{var t;return(null!=(t=e.attempt.earlier)?t:0)+1},
Yr=e=>{var t;return null!=(t=e.dueAt)?t:e.runAt},Qr=(e,t)=>{var r;return t>Yr(e)+(null!=(r=e.policy.expiresAfter)?r:1/0)},Vr=(e,t)=>t.errors===e.errors?qt:t.errors[t.errors.length-1],
en=e=>Pr(e)||e.attempt.failures?e.errors[e.errors.length-1]:qt,tn=6*dr,rn=30*dr,nn=tn-15e3,ln=1e4,sn=100,an=20,on=2*dr,un=30*pr,hn=2*dr,fn=50,dn=(e,t)=>{let{run:r}=Xr(t);return e.find(e=>e.run===r)},
cn=(e,t)=>Math.round(e===qt?t:.8*e+.2*t),pn=(e,t,r)=>{var n,l,i;let{ran:s={elapsed:0,stretch:0,yields:qt,shared:qt},outcome:a}=r,o=dn(e,t),u={...o,run:Xr(t).run,yields:null!=(n=s.yields)?n:null==o?qt:o.yields};
for(let e of["busy","load"]){if(!s.shared)break;let[t,r]=[null==o?qt:o[e],s.shared[e]],n=a.type===v||(null==o?qt:o.usual)===qt;u[e]=n?Math.max(null!=t?t:0,r):cn(t,r)}return a.type!==v&&(u.usual=cn(null==o?qt:o.usual,
null!=(i=null==(l=s.shared)?qt:l.cost)?i:s.elapsed),([$,k,M].includes(a.type)||u.longest!==qt)&&(u=((e,t,r)=>{var n,l;let{longest:i=0,longestAt:s=0,since:a,memory:o=fn}=e;if(t>i||r-s>un){
let n=Math.max(t,Math.ceil(i/2));return{...e,longest:n,longestAt:r,since:qt}}if(i<hn||t>i/2)return{...e,since:qt};let u={runs:(null!=(n=null==a?qt:a.runs)?n:0)+1,longest:Math.max(null!=(l=null==a?qt:a.longest)?l:0,
t)};return u.runs<o?{...e,since:u}:{...e,longest:u.longest,longestAt:r,since:qt,memory:2*o}})(u,s.stretch,r.at))),[u,...e.filter(e=>e!==o)].slice(0,30)},wn=e=>{if((null==e?qt:e.busy)===qt)return 1;
let{busy:t,load:r=0,longest:n}=e,l=n===qt?20:sn,i=Math.min(l,3e4/t,Math.max(on,null!=n?n:0)/r);return Math.max(1,i-i%(i>an?an:1))},mn=(e,t)=>{if((null==t?qt:t.usual)===qt)return;let r=!e.policy.idempotent&&t.busy===qt;
return t.usual+(r?60:0)},yn=e=>e+Math.min(e/2,3e4)+fr,gn=(e,t,r)=>{var n;if((null==e?qt:e.busy)===qt)return yn(t);let l=Math.ceil((r+(null!=(n=e.load)?n:0))/Math.max(1,t));return Math.max(yn(Math.max(1,
l)*t),65e3)},bn=(e,t)=>t.reduce((t,r)=>{var n,l;return t+(null!=(l=null==(n=dn(e,r))?qt:n.load)?l:0)},0),vn="default",$n="async",kn=15e3,Mn=20*dr,An=(e,{per:t},r,n)=>Wr(e,{span:t,buckets:40},
r,n),Sn=(e,t,r,n)=>{var l,i;let s=null==(l=t.queues.get(e.name))?qt:l.rateLimit;s&&n>0&&(e.starts=An(null!=(i=e.starts)?i:[],s,r,n))},Tn=(e,t,r)=>{var n,l;let i=Ar(e,t).map(({slots:e})=>e),
s=i.reduce((e,t)=>e-t,null!=(l=null==(n=r.queues.get(t))?qt:n.concurrency)?l:0);return i.some(e=>e>=an&&e>4*s)?0:s},Dn=(e,t,r)=>{var n;let l=null==(n=r.queues.get(t))?qt:n.rateLimit,
i=Ar(e,t).reduce((e,t)=>e+t.starts,0);return l&&{count:Math.max(0,l.count-i),per:l.per}},Nn=(e,t,r,n=0)=>{var l;return t?Math.max(0,t.count-Br(null!=(l=e.starts)?l:[],t.per,r+n))+t.count*Math.floor(n/t.per):1/0},
On=(e,t,r)=>{var n,l;let i=t.queues.get(e.name);if(!i)return 1/0;let s=0===e.suspended.length?i.rateLimit:qt,a=s?Ir(null!=(n=e.starts)?n:[],s.per,s.count,r):r;return Math.max(a,null!=(l=e.heldUntil)?l:r)},
jn=(e,t)=>Br(e.runtime,jr.span,t),qn=({leases:e},t)=>e.reduce((e,r)=>e+Math.max(ln,r.expected,t-r.claimedAt),0),xn=(e,{count:t,per:r},n)=>Math.min(r,kn)<=2500*t||jn(e,n)<Mn,En=(e,{
dailyRuntime:t},r)=>{var n;if(t===qt)return r;let l=25e3+Math.max(0,(null!=(n=e.runtimeNeeded)?n:0)-.05*t),i=Math.max(t-l,t/2)-qn(e,r);return i>0?Ir(e.runtime,jr.span,i,r):r+dr},Cn=e=>e.paused?[]:e.queues.filter(e=>!e.paused),
Rn=(e,t,r)=>e.filter(({waiting:e})=>e>0).map(e=>On(e,t,r)),Jn=e=>{var t;if(e.paused)return;let{delayed:r,timeout:n,schedule:l,fineSchedule:i}=e.timers,s=t=>Cn(e).some(e=>e[t]>0),a=(null!=(t=e.quotaHolds)?t:[]).map(({
until:e,check:t})=>{var r;return Math.min(e,null!=(r=null==t?qt:t.at)?r:e)});return Fn([s(g)?r:qt,...s(b)?[n,...a,e.lackingRoom?1/0:qt]:[],l,i])},Fn=e=>{let t=e.filter(e=>e!==qt);return t.length>0?Math.min(...t):qt},
Un=(e,t,r,n=0,l=0,i=0,s=0)=>{let a=e>=0&&e<100,o=Date.UTC(a?e+400:e,t,r,n,l,i,s);return a?o-126227808e5:o},Wn=e=>Un(e.y,e.m-1,e.d,e.h,e.i,e.s),Bn=(e,t)=>e.y===t.y&&e.m===t.m&&e.d===t.d&&e.h===t.h&&e.i===t.i&&e.s===t.s,
In=e=>{let t=/^\s*(?:[+-]\d{6}|\d{4})-\d{2}-\d{2}/.exec(e),r=t?e.slice(t[0].length):e.substring(9);return/z/i.test(r)||r.includes("+")||r.includes("-")},Ln=(e,t,r)=>{let{tp:n,ms:l}=((e,
t)=>{var r;let n=new Date(Date.parse(e));if(isNaN(n))throw new Error(A);let l=/^\s*([+-]\d{6}|\d{4})-(\d{2})-(\d{2})/.exec(e);if(l&&Number(l[3])>new Date(Un(Number(l[1]),Number(l[2]),
0)).getUTCDate())throw new Error(A);if(In(e))return{tp:Yn(n.getUTCFullYear(),n.getUTCMonth()+1,n.getUTCDate(),n.getUTCHours(),n.getUTCMinutes(),n.getUTCSeconds(),"Etc/UTC"),ms:n.getUTCMilliseconds()};
let i=/^((?:[+-]\d{6}|\d{4})-\d{2}-\d{2})(?:[Tt ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?))?$/.exec(e),s=i?new Date(Date.parse(`${i[1]}T${null!=(r=i[2])?r:"00:00:00"}Z`)):qt;return s&&!isNaN(s.getTime())?{
tp:Yn(s.getUTCFullYear(),s.getUTCMonth()+1,s.getUTCDate(),s.getUTCHours(),s.getUTCMinutes(),s.getUTCSeconds(),t),ms:s.getUTCMilliseconds()}:{tp:Yn(n.getFullYear(),n.getMonth()+1,n.getDate(),
n.getHours(),n.getMinutes(),n.getSeconds(),t),ms:n.getMilliseconds()}})(e,t);return new Date(_n(n,r).getTime()+l)},_n=(e,t)=>{let r=Pn(e);if("single"===r.kind)return r.date;if(r.kind===S)return r.earlier;
if(t)throw new Error("Invalid date passed to fromTZ()");return r.after},Pn=e=>{let t=Wn(e),r=t=>zn(new Date(t),e.tz),n=t-r(t),l=Kn(new Date(n),e.tz);if(Bn(l,e)){let t=Wn(l)-n,i=n-(r(n-Gn)-t);
if(i<n&&Bn(Kn(new Date(i),e.tz),e))return{kind:S,earlier:new Date(i),later:new Date(n)};let s=n+(t-r(n+Gn));return s>n&&Bn(Kn(new Date(s),e.tz),e)?{kind:S,earlier:new Date(n),later:new Date(s)}:{
kind:"single",date:new Date(n)}}let i=t-(Wn(l)-n);return Bn(Kn(new Date(i),e.tz),e)?{kind:"single",date:new Date(i)}:{kind:"gap",before:new Date(Math.min(n,i)),after:new Date(Math.max(n,
i))}},Gn=108e5,zn=(e,t)=>Wn(Kn(e,t))-(e.getTime()-e.getUTCMilliseconds()),Zn=Un(1,0,1),Xn=864e5,Hn=new Map,Kn=(e,t)=>{if(t===qt)return Yn(e.getFullYear(),e.getMonth()+1,e.getDate(),
e.getHours(),e.getMinutes(),e.getSeconds());let r,n=Hn.get(t);try{n||(n=new Intl.DateTimeFormat("en-US",{timeZone:t,year:T,month:T,day:T,hour:T,minute:T,second:T,hour12:!1}),Hn.set(t,
n)),r=n.formatToParts(e)}catch(e){let r=e instanceof Error?e.message:String(e);throw new RangeError(`toTZ: Invalid timezone '${t}' or date. Please provide a valid IANA timezone (e.g., 'America/New_York', 'Europe/Stockholm'). Original error: ${r}`)}let l={
year:0,month:0,day:0,hour:0,minute:0,second:0};for(let e of r)(e.type===D||e.type===N||e.type===a||e.type===o||e.type===u||e.type===h)&&(l[e.type]=parseInt(e.value,10));if(isNaN(l.year)||isNaN(l.month)||isNaN(l.day)||isNaN(l.hour)||isNaN(l.minute)||isNaN(l.second))throw new Error(`toTZ: Failed to parse all date components from timezone '${t}'. This may indicate an invalid date or timezone configuration. Parsed components: ${JSON.stringify(l)}`);
let i=e.getTime()-Zn;return(i<-Xn||i<Xn&&12===l.month)&&(l.year=1-l.year),24===l.hour&&(l.hour=0),{y:l.year,m:l.month,d:l.day,h:l.hour,i:l.minute,s:l.second,tz:t}},Yn=(e,t,r,n,l,i,
s)=>({y:e,m:t,d:r,h:n,i:l,s:i,tz:s}),Qn=[h,u,o,a,N,O,D],Vn=(e,t,r)=>Object.assign(e,{field:Qn[t],value:r[t]}),el=[1,2,4,8,16],tl={"5-part":[5],"6-part":[6],"7-part":[7],"5-or-6-parts":[5,
6],"6-or-7-parts":[6,7]},rl={second:[0,59],minute:[0,59],hour:[0,23],day:[0,30],nearestWeekdays:[0,30],month:[0,11],dayOfWeek:[0,6],year:[1,9999]},nl=(yr=class{constructor(e,t,r){var n,
l,i,s;Et(this,"pattern"),Et(this,"timezone"),Et(this,"mode"),Et(this,"alternativeWeekdays"),Et(this,"sloppyRanges"),Et(this,"fixedTimeRule"),Et(this,h),Et(this,u),Et(this,o),Et(this,
a),Et(this,N),Et(this,O),Et(this,D),Et(this,"lastDayOfMonth"),Et(this,"lastWeekday"),Et(this,j),Et(this,"starDOM"),Et(this,"starDOW"),Et(this,"starYear"),Et(this,"useAndLogic"),Et(this,
"isFixedTime"),this.pattern=e,this.timezone=t,this.mode=null!=(n=null==r?qt:r.mode)?n:"auto",this.alternativeWeekdays=null!=(l=null==r?qt:r.alternativeWeekdays)&&l,this.sloppyRanges=null!=(i=null==r?qt:r.sloppyRanges)&&i,
this.fixedTimeRule=null!=(s=null==r?qt:r.fixedTimeRule)?s:"single-value",this.second=Array(60).fill(0),this.minute=Array(60).fill(0),this.hour=Array(24).fill(0),this.day=Array(31).fill(0),
this.month=Array(12).fill(0),this.dayOfWeek=Array(7).fill(0),this.year=[],this.lastDayOfMonth=!1,this.lastWeekday=!1,this.nearestWeekdays=Array(31).fill(0),this.starDOM=!1,this.starDOW=!1,
this.starYear=!1,this.useAndLogic=!1,this.isFixedTime=!1,this.parse()}parse(){if(!(typeof this.pattern==e||this.pattern instanceof String))throw new TypeError("CronPattern: Pattern has to be of type string.");
this.pattern.indexOf("@")>=0&&(this.pattern=this.e(this.pattern).trim());let t=this.pattern.match(/\S+/g)||[""],r=t.length;if(t.length<5||t.length>7)throw new TypeError("CronPattern: invalid configuration format ('"+this.pattern+"'), exactly five, six, or seven space separated parts are required.");
if("auto"!==this.mode){let e=Object.prototype.hasOwnProperty.call(tl,this.mode)?tl[this.mode]:[0];if(!e.includes(r))throw new TypeError(`CronPattern: mode '${this.mode}' requires exactly ${e.join(" or ")} parts, but pattern '${this.pattern}' has ${r} parts.`)}5===t.length&&t.unshift("0"),
6===t.length&&t.push(q);let n=t.slice(),l=(e,t)=>{try{t()}catch(t){throw Vn(t,e,n)}};if(this.pattern.indexOf("?")>=0)for(let e=0;e<t.length;e++)t[e]=t[e].replace(/\?/g,q);if(this.starDOM=t[3].split(",")[0]===q,
t[3].toUpperCase().indexOf("L")>=0){let e=t[3].split(",");if(e.some(e=>""===e||"L"!==e.toUpperCase()&&"LW"!==e.toUpperCase()&&/l/i.test(e)))throw Vn(new TypeError("CronPattern: Syntax error, L and LW have to be values of their own in day-of-month ('"+t[3]+"')."),
3,n);e.some(e=>"L"===e.toUpperCase())&&(this.lastDayOfMonth=!0),e.some(e=>"LW"===e.toUpperCase())&&(this.lastWeekday=!0),t[3]=e.filter(e=>!/^LW?$/i.test(e)).join(",")}if(t[6]==q&&(this.starYear=!0),
t[4].length>=3&&l(4,()=>{t[4]=this.t(t[4],yr.MONTH_NAMES)}),t[5].length>=3){let e=this.alternativeWeekdays?yr.DAY_NAMES_QUARTZ:yr.DAY_NAMES;l(5,()=>{t[5]=this.t(t[5],e)})}if(t[5].startsWith("+")&&(this.useAndLogic=!0,
t[5]=t[5].substring(1),""===t[5]))throw Vn(new TypeError("CronPattern: Day-of-week field cannot be empty after '+' modifier."),5,n);this.starDOW=t[5].split(",")[0]===q,this.r(t,n),
l(0,()=>this.n(h,t[0],0,1)),l(1,()=>this.n(u,t[1],0,1)),l(2,()=>this.n(o,t[2],0,1)),l(3,()=>this.n(a,t[3],-1,1)),l(4,()=>this.n(N,t[4],-1,1));let i=this.alternativeWeekdays?-1:0;l(5,
()=>this.n(O,t[5],i,63)),t[6]===q?this.year=Array(1e4).fill(1):(this.year=Array(1e4).fill(0),l(6,()=>this.n(D,t[6],0,1))),!this.alternativeWeekdays&&this.dayOfWeek[7]&&(this.dayOfWeek[0]=this.dayOfWeek[7]);
let s="single-value"===this.fixedTimeRule,f=(e,t)=>!(e.includes(q)||e.includes("/")||s&&1!==t.filter(e=>e).length);this.isFixedTime=f(t[0],this.second)&&f(t[1],this.minute)&&f(t[2],
this.hour)}n(e,t,r,n){let l=this[e];if(""===t&&(e!==a||!this.lastDayOfMonth&&!this.lastWeekday))throw new TypeError(x+e+" ("+t+") is empty, check for trailing spaces.");if(t===q)return l.fill(n);
let i=t.split(",");if(i.length>1)for(let t of i)this.n(e,t,r,n);else t.includes("-")&&t.includes("/")?this.l(t,e,r,n):t.includes("-")?this.a(t,e,r,n):t.includes("/")?this.o(t,e,r,n):""!==t&&this.u(t,
e,r,n)}r(e,t){for(let r=0;r<e.length;r++)if((3===r?/[^/*0-9,\-WwLl]+/:5===r?/[^/*0-9,\-#Ll]+/:/[^/*0-9,\-]+/).test(e[r]))throw Vn(new TypeError(x+r+" ("+e[r]+") contains illegal characters."),
r,t)}u(e,t,r,n){let l=this.f(e,t),i=e.toUpperCase().includes("W");if(t!==a&&i)throw new TypeError("CronPattern: Nearest weekday modifier (W) only allowed in day-of-month.");i&&(t=j);
let s=i?l[0].replace(/W$/i,""):l[0],o=yr.c(s)+r;if(isNaN(o))throw new TypeError("CronPattern: "+(t===j?a:t)+" is not a number: '"+e+"'");this.p(t,o,l[1]||n)}w(e,t){e===O&&7===t&&!this.alternativeWeekdays&&(t=0);
let[r,n]=rl[e];if(t<r||t>n)throw new RangeError("CronPattern: Invalid value for "+this.g(e,t)+(e===D?" (supported range: 1-9999)":""));return t}g(e,t){switch(e){case a:case N:return e+": "+(t+1);
case j:return"day: "+(t+1)+"W";case O:return e+": "+(this.alternativeWeekdays?t+1:t);default:return e+": "+t}}p(e,t,r){if(!Object.prototype.hasOwnProperty.call(this,e))throw new TypeError("CronPattern: Invalid part specified: "+e);
let n=this.w(e,t);e!==O?this[e][n]=r:this.b(n,r)}static c(e){return/^\d+$/.test(e)?parseInt(e,10):NaN}v(e,t){if(isNaN(e))throw new TypeError(t)}$(e,t,r,n,l){if(e>t)throw new TypeError("CronPattern: From value is larger than to value: '"+l+"'");
if(r!==qt){if(0===r)throw new TypeError("CronPattern: Syntax error, illegal stepping: 0");let e=n===D?this[n].length-1:this[n].length;if(r>e)throw new TypeError("CronPattern: Syntax error, steps cannot be greater than maximum value of part ("+e+")")}}k(e,
t,r){return r===O&&this.alternativeWeekdays&&e>t&&e>=0&&e<=6&&t>=0&&t<=6?t+7:t}l(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in ranges with stepping.");
let l=this.f(e,t),i=l[0].match(/^(\d+)-(\d+)\/(\d+)$/);if(null===i)throw new TypeError("CronPattern: Syntax error, illegal range with stepping: '"+e+"'");let[,s,a,o]=i,u=parseInt(s,
10)+r,h=parseInt(a,10)+r,f=parseInt(o,10),d=this.k(u,h,t);this.$(u,d,f,t,e),this.w(t,u),this.w(t,h);for(let e=u;e<=d;e+=f)this.p(t,d>h?e%7:e,l[1]||n)}f(e,t){let r,n=e;if(n.includes("#")){
if(t!==O)throw new Error("CronPattern: nth (#) only allowed in day-of-week field");let l=n.split("#");if(2!==l.length||""===l[1])throw new TypeError("CronPattern: Syntax error, illegal nth weekday: '"+e+"'");
n=l[0],r=l[1]}else if(n.toUpperCase().endsWith("L")){if(t!==O)throw new Error("CronPattern: L modifier only allowed in day-of-week field (use L alone for day-of-month)");r="L",n=n.slice(0,
-1)}return[n,r]}a(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in a range.");let l=this.f(e,t),i=l[0].split("-");if(2!==i.length)throw new TypeError("CronPattern: Syntax error, illegal range: '"+e+"'");
let s=yr.c(i[0])+r,a=yr.c(i[1])+r;this.v(s,"CronPattern: Syntax error, illegal lower range (NaN)"),this.v(a,"CronPattern: Syntax error, illegal upper range (NaN)");let o=this.k(s,a,
t);this.$(s,o,qt,t,e);for(let e=s;e<=o;e++)this.p(t,o>a?e%7:e,l[1]||n)}o(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in parts with stepping.");
let l=this.f(e,t),i=l[0].split("/");if(2!==i.length)throw new TypeError("CronPattern: Syntax error, illegal stepping: '"+e+"'");if(this.sloppyRanges)""===i[0]&&(i[0]=q);else{if(""===i[0])throw new TypeError("CronPattern: Syntax error, stepping with missing prefix ('"+e+E);
if(i[0]!==q)throw new TypeError("CronPattern: Syntax error, stepping with numeric prefix ('"+e+E)}let s=i[0]===q,a=0;s||(a=yr.c(i[0])+r,this.v(a,"CronPattern: Syntax error, illegal stepping start (NaN)"));
let o=yr.c(i[1]);if(this.v(o,"CronPattern: Syntax error, illegal stepping: (NaN)"),this.$(0,this[t].length-1,o,t,e),s)t===D&&(a=o);else{if(t===O&&!this.alternativeWeekdays&&7===a)return void this.p(t,
7,l[1]||n);a=this.w(t,a)}for(let e=a;e<this[t].length;e+=o)this.p(t,e,l[1]||n)}t(e,t){let r=e;for(let[n,l]of Object.entries(t))r=r.replace(new RegExp(n,"gi"),(t,r,n)=>{let i=r+t.length-3,
s=n.charAt(i-1),a=n.charAt(i+3);if(/[a-z\d/#]/i.test(s)||/[a-km-z\d]/i.test(a))throw new TypeError(`CronPattern: Syntax error, a month or day name has to stand alone ('${e}').`);return"-"===t.charAt(0)&&/(^|[^a-z\d])sun$/i.test(n.slice(0,
r))?"-0":l});return r}e(e){let t=e.trim().toLowerCase();if("@reboot"===t)throw new TypeError("CronPattern: @reboot is not supported in this environment. This is an event-based trigger that requires system startup detection.");
return yr.NICKNAME_MAP[t]||e}b(e,t){if(typeof t!=s&&"L"===t.toUpperCase())this.dayOfWeek[e]=32|this.dayOfWeek[e];else if(63===t)this.dayOfWeek[e]=63;else{if(!(t<6&&t>0))throw new TypeError(`CronPattern: nth weekday out of range, should be 1-5 or L. Value: ${t}, Type: ${typeof t}`);
this.dayOfWeek[e]=this.dayOfWeek[e]|el[t-1]}}},Et(yr,"DAY_NAMES",{"-sun":"-7",sun:"0",mon:"1",tue:"2",wed:"3",thu:"4",fri:"5",sat:"6"}),Et(yr,"DAY_NAMES_QUARTZ",{sun:"1",mon:"2",tue:"3",
wed:"4",thu:"5",fri:"6",sat:"7"}),Et(yr,"MONTH_NAMES",{jan:"1",feb:"2",mar:"3",apr:"4",may:"5",jun:"6",jul:"7",aug:"8",sep:"9",oct:"10",nov:"11",dec:"12"}),Et(yr,"NICKNAME_MAP",{"@yearly":"0 0 1 1 *",
"@annually":"0 0 1 1 *","@monthly":"0 0 1 * *","@weekly":"0 0 * * SUN","@daily":"0 0 * * *","@midnight":"0 0 * * *","@hourly":"0 * * * *"}),yr),ll=[31,28,31,30,31,30,31,31,30,31,30,
31],il=[[N,D,0],[a,N,-1],[o,a,0],[u,o,0],[h,u,0]],sl=class t{constructor(r,n){if(Et(this,"tz"),Et(this,"instantMs"),Et(this,"instantFields"),Et(this,"ms"),Et(this,h),Et(this,u),Et(this,
o),Et(this,a),Et(this,N),Et(this,D),this.tz=n,r&&r instanceof Date){if(isNaN(r))throw new TypeError("CronDate: Invalid date passed to CronDate constructor");this.M(r)}else if(null==r)this.M(new Date);
else if(r&&typeof r==e)this.A(r);else{if(!(r instanceof t))throw new TypeError("CronDate: Invalid type ("+typeof r+") passed to CronDate constructor");this.S(r)}}T(e,t){return 1!==t?ll[t]:new Date(Un(e,
t+1,0)).getUTCDate()}D(e,t){let r=this.T(e,t),n=new Date(Un(e,t,r)).getUTCDay();return 0===n?r-2:6===n?r-1:r}N(e,t,r){let n=this.T(e,t);if(r>n)return-1;let l=new Date(Un(e,t,r)).getUTCDay();
return 0===l?r===n?r-2:r+1:6===l?1===r?r+2:r-1:r}O(e,t,r,n){let l=Math.floor((r-1)/7);return!!(el[l]&n)||!!(32&n)&&r+7>this.T(e,t)}M(e){if(this.tz!==qt)if(typeof this.tz==s)this.j(e),
this.minute+=this.tz,this.apply();else try{let t=Kn(e,this.tz);this.ms=e.getMilliseconds(),this.second=t.s,this.minute=t.i,this.hour=t.h,this.day=t.d,this.month=t.m-1,this.year=t.y,
this.q(e.getTime()-this.ms)}catch(e){let t=e instanceof Error?e.message:String(e);throw new TypeError(`CronDate: Failed to convert date to timezone '${this.tz}'. This may happen with invalid timezone names or dates. Original error: ${t}`)}else this.ms=e.getMilliseconds(),
this.second=e.getSeconds(),this.minute=e.getMinutes(),this.hour=e.getHours(),this.day=e.getDate(),this.month=e.getMonth(),this.year=e.getFullYear(),this.q(e.getTime()-this.ms)}j(e){
this.ms=e.getUTCMilliseconds(),this.second=e.getUTCSeconds(),this.minute=e.getUTCMinutes(),this.hour=e.getUTCHours(),this.day=e.getUTCDate(),this.month=e.getUTCMonth(),this.year=e.getUTCFullYear()}q(e){
this.instantMs=e;let{year:t,month:r,day:n,hour:l,minute:i,second:s}=this;this.instantFields=[t,r,n,l,i,s,this.tz]}x(){let e=this.instantFields;if(e!==qt&&e[6]===this.tz&&e[5]===this.second&&e[4]===this.minute&&e[3]===this.hour&&e[2]===this.day&&e[1]===this.month&&e[0]===this.year)return this.instantMs}S(e){
this.tz=e.tz,this.year=e.year,this.month=e.month,this.day=e.day,this.hour=e.hour,this.minute=e.minute,this.second=e.second,this.ms=e.ms,this.instantMs=e.instantMs,this.instantFields=e.instantFields}apply(){
if(this.month>11||this.month<0||this.day>this.T(this.year,this.month)||this.day<1||this.hour>23||this.minute>59||this.second>59||this.hour<0||this.minute<0||this.second<0){let e=new Date(0);
return e.setUTCFullYear(this.year,this.month,this.day),e.setUTCHours(this.hour,this.minute,this.second,this.ms),this.j(e),!0}return!1}A(e){return typeof this.tz!=s?this.M(Ln(e,this.tz)):In(e)?this.M(Ln(e)):(this.j(Ln(e,
"Etc/UTC")),void this.apply())}E(e,t,r,n){let l=e;if(!l)for(let e=0;e<r.nearestWeekdays.length;e++)if(r.nearestWeekdays[e]){let r=this.N(this.year,this.month,e+1);if(-1!==r&&r===t){
l=1;break}}if(r.lastWeekday&&t===this.D(this.year,this.month)&&(l=1),r.lastDayOfMonth&&t===this.T(this.year,this.month)&&(l=1),!r.starDOW){let e=new Date(Un(this.year,this.month,1,
0,0,0,0)).getUTCDay(),i=r.dayOfWeek[(e+(t-1))%7];i&&63&i&&(i=this.O(this.year,this.month,t,i)?1:0),l=r.useAndLogic||n.domAndDow||r.starDOM?l&&i:l||i}return l}C(e,t,r,n,l){let i=this[t],
s=t===a?this.T(this.year,this.month):0,o=1===l?e=>e<r[t].length:e=>e>=0;for(let u=this[t]+n;o(u);u+=l){let l=r[t][u];if(t===a){if(u-n>s)continue;l=this.E(l,u-n,r,e)}if(l)return this[t]=u-n,
i!==this[t]?2:1}return 3}R(e,t,r){let n=this.year,l=r;for(;typeof l==s;){if(e.starYear&&Math.abs(this.year-n)>400)return null;l=this.J(e,t,l)}return l}J(e,t,r){if(0===r&&!e.starYear){
if(this.year>=0&&this.year<e.year.length&&0===e.year[this.year]){let t=-1;for(let r=this.year+1;r<e.year.length&&r<1e4;r++)if(1===e.year[r]){t=r;break}if(-1===t)return null;this.year=t,
this.month=0,this.day=1,this.hour=0,this.minute=0,this.second=0,this.ms=0}if(this.year>=1e4)return null}let n=this.C(t,il[r][0],e,il[r][2],1);if(n>1){let t=r+1;for(;t<il.length;)this[il[t][0]]=-il[t][2],
t++;if(3===n){if(this[il[r][1]]++,this[il[r][0]]=-il[r][2],this.apply(),0===r&&!e.starYear){for(;this.year>=0&&this.year<e.year.length&&0===e.year[this.year]&&this.year<1e4;)this.year++;
if(this.year>=1e4||this.year>=e.year.length)return null}return 0}if(this.apply())return r-1}return(r+=1)>=il.length?this:this.year>=1e4?null:r}F(e,t,r){return this.instantMs=qt,this.instantFields=qt,
this.second+=t.interval!==qt&&t.interval>1&&r?t.interval:1,this.ms=0,this.apply(),this.R(e,t,0)}getDate(e){if(!e&&typeof this.tz!=s){let e=this.x();if(e!==qt)return new Date(e+(this.tz===qt?this.ms:0))}if(e||this.tz===qt){
if(this.year>=0&&this.year<100){let e=new Date(0);return e.setFullYear(this.year,this.month,this.day),e.setHours(this.hour,this.minute,this.second,this.ms),e}return new Date(this.year,
this.month,this.day,this.hour,this.minute,this.second,this.ms)}return typeof this.tz==s?new Date(Un(this.year,this.month,this.day,this.hour,this.minute-this.tz,this.second,this.ms)):_n(Yn(this.year,
this.month+1,this.day,this.hour,this.minute,this.second,this.tz),!1)}getTime(){return this.getDate(!1).getTime()}match(e,t){if(!e.starYear&&(this.year<0||this.year>=e.year.length||0===e.year[this.year]))return!1;
for(let r=0;r<il.length;r++){let n=il[r][0],l=il[r][2],i=this[n];if(i+l<0||i+l>=e[n].length)return!1;let s=e[n][i+l];if(n===a&&(s=this.E(s,i,e,t)),!s)return!1}return!0}},al=new Map;
function parseZone(e,t){let r=lr(t,'a time zone such as "Europe/Berlin" or "UTC"',e),n=ir(e).replace(/ ?\/ ?/g,"/").replace(/ /g,"_");if(["utc","gmt","z"].includes(n))return"UTC";if(/^[a-z]{2,3}t$|^(utc|gmt)?_?[+-]/.test(n))throw r(" An abbreviation or an offset does not say when the clocks change.");
let l=al.get(n);try{null!=l||(l=new Intl.DateTimeFormat("en-US",{timeZone:n}).resolvedOptions().timeZone)}catch{throw r(n&&" No zone has that name.")}return al.set(n,l),l.toLowerCase()===n?l:n.replace(/^us\b|\b(utc|gmt)|(^|[/_-])[a-z]/g,
e=>e.toUpperCase())}var ol=(e,t)=>{let{year:r,month:n,day:l,hour:i,minute:s,second:a,ms:o}=new sl(new Date(e),t);return Date.UTC(r,n,l,i,s,a,o)},ul=(e,t)=>ol(e,t)-e,hl=(e,t,r)=>{let n=ul(e,
r),l=Math.floor(e/fr),i=Math.floor(t/fr);for(;i-l>1;){let e=Math.floor((l+i)/2);ul(e*fr,r)===n?l=e:i=e}return i*fr},fl=(e,t)=>{let r=[e-ul(e-pr,t),e-ul(e+pr,t)],n=Math.min(...r),l=Math.max(...r);
return n===l||ol(n,t)===e?n:ol(l,t)===e?l:hl(n,l,t)},dl=e=>Math.floor(e/pr)*pr,cl=e=>new Date(e).toISOString().replace(/(:00)?\.\d+Z$/,"").replace("T",t),pl=Date.UTC(1899,11,30),wl="Give the spreadsheet and the script the same time zone, or read the cell as text with getDisplayValues().",
ml=e=>e>pl-pr&&e<pl+2*pr,yl=(e,t)=>{let r=t=>dl(ol(e,t)),n=t.filter(t=>fl(r(t),t)===e);return n[0]?{day:r(n[0]),zones:n}:qt},gl="Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(t),
bl="January February March April May June July August September October November December".split(t),vl="first second third fourth fifth last".split(t),$l=(e,t,r=3)=>{let n=e.toLowerCase().replace(/\.$/,
"").replace(/(day|wed)s$/,"$1"),[l,i]=t.filter(e=>e.toLowerCase().startsWith(n));return l&&!i&&n.length>=r?t.indexOf(l):-1},kl=(e,t)=>{let r=e=>[...e].sort().join(),n=e.length>6?3:e.length>4?2:1,
l=t.filter(t=>{let l=t.toLowerCase();return l[0]===e[0]&&(Pt(e,l)<=n||r(e)===r(l))});return rr(e,l)},Ml=(e,t)=>e.length<2?"":kl(e,e.length>4?t:t.map(e=>e.slice(0,3))),Al=(e,t)=>{var r;
let n=ir(e),l=null!=(r=sr(e,0,7))?r:$l(n,gl,1);if(l>=0)return l;throw nr(t,'a day of the week, such as "Monday" or "Mon-Fri"',e,{hint:/\d(:|[ap]m)/.test(n)?" A time goes in at().":Ml(n,
gl)})},Sl=(e,t)=>{var r;let n=null!=(r=sr(e,1,12))?r:$l(ir(e),bl)+1;if(n>0)return n;throw nr(t,'a month, such as "March", "March 15" or "first Monday of March"',e,{hint:Ml(ir(e),bl)})},
Tl=e=>vl.slice(0,-1).indexOf(e)+1||sr(e.replace(/(st|nd|rd|th|\.)$/,""),1,31),Dl=/^(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?(?: o['\u2019]?clock)? ?(?:([ap])\.?(?: ?m\.?)?)?$/,
Nl=(e,t)=>ar(e).flatMap(e=>{let r=lr(t,'a time of day such as "09:00" or "2:30 PM"',e);if(Yt(e)){if(ml(e.getTime()))return{kind:"cell",at:e.getTime()};throw r(" A Date serves as a time only if it comes from a cell that has no date.")}let n=Number.isInteger(e)?String(e):ir(e),
l=/^[^,]*\d,\d+[^:,]*$/.test(n)?[n]:or(n),i=l.map(e=>Ol(e,r));if(l.some((e,t)=>{var r,n;return/^(1[0-2]|[1-9])([:.]\d\d)?$/.test(e)&&(/\d ?[ap]/.test(l.join())||i[t].time<(null!=(n=null==(r=i[t-1])?qt:r.time)?n:0))}))throw r(" Give am or pm with each time.");
return i}),Ol=(e,t)=>{let r=e.length>2?qt:sr(e,0,59);if(r!==qt)return r>23?{kind:R,time:r*dr}:{kind:"clock",time:r*cr,asMinutes:r*dr};let n=e.startsWith(":"),l=ql(n?`0${e}`:e,t);if(l%fr!==0)throw t(" It cannot be finer than a second.");
return{kind:n?R:"clock",time:l}},jl=e=>{var t;return"cell"===e.kind?1/0:null!=(t="clock"===e.kind?e.asMinutes:qt)?t:e.time},ql=(e,t)=>{var r;if(/^(12 )?midnight$/.test(e))return 0;
if(/^(12 )?(noon|midday)$/.test(e))return 12*cr;let[,n,l="0",i="0",s="",a]=null!=(r=Dl.exec(e))?r:[];if(!n)throw t(/\d.*([-\u2013]| to ) ?\d/.test(e)?" For a span of hours, list each time or use cron().":"");
let o=Number(n);if(o>23)throw t(" Hours run from 0 to 23.");if(Number(l)>59||Number(i)>59)throw t(" Minutes and seconds run from 0 to 59.");if(a){if(o<1||o>12)throw t(" With am or pm, hours run from 1 to 12.");
o=o%12+("p"===a?12:0)}let u=Number(s.padEnd(3,"0").slice(0,3));return o*cr+Number(l)*dr+Number(i)*fr+u},xl=/^(\d{4})[-/.](\d\d?|[a-z]+)[-/.](\d\d?)(?!\d)(.*)$/,El=/^(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[ /-]?([a-z]+)\.?,?[ /-]?(\d{4})(?!\d)(.*)$/,
Cl=/^([a-z]+)\.?[ /-]?(\d\d?)(?:st|nd|rd|th)?(?:, ?|[ /-])(\d{4})(?!\d)(.*)$/,Rl=/^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)(.*)$/,Jl=/ ?(?:z|utc|gmt|(?:utc|gmt)? ?([+-])(\d\d?)(?::?([0-5]\d))?(?: \([^()]*\))?)$/,
Fl=(e,t)=>{var r,n;let[,l]=null!=(r=/^(?:t|,? at |,? )(.+)$/.exec(e))?r:[];if(!l)throw t();let[i,s,a="0",o="0"]=null!=(n=Jl.exec(l))?n:[];if(!i)return{time:ql(l,t)};let u=l.slice(0,
-i.length);if((i.startsWith("-")||i.startsWith(" -"))&&!e.startsWith("t")&&!/:\d\d:\d\d/.test(u))throw t(' It could be a span of time: write an offset as in "2027-01-12T08:00-05:00".');
let h=Number(a)*cr+Number(o)*dr;if(h>14*cr)throw t(" No zone is that far from UTC.");return{time:ql(u,t),offset:"-"===s?-h:h}},Ul=Date.UTC(1900,0,1),Wl=Date.UTC(1e4,0,1),Bl=(e,t)=>{
let r=lr(t,'a Date, epoch milliseconds or text such as "2027-01-12 08:00"',e),n=Ll(e,r),l="at"in n?n.at:n.wall;if(Number.isNaN(l))throw r();if(ml(l))throw r(" That is a time of day from a cell, with no date.");
if(l<Ul||l>=Wl)throw r(" Years run from 1900 to 9999.");return n},Il=(e,t)=>{let r=Bl(e,t);if("at"in r||r.wall===dl(r.wall))return r;throw nr(t,"a whole day, with no time",e)},Ll=(e,
t)=>{if(Yt(e))return{kind:"date",at:e.getTime()};if(typeof e===s){if(0!==e&&e<1e11)throw t(" That is too small to be milliseconds since 1970: is it in seconds?");return{kind:"exact",
at:Math.ceil(e)}}let{day:r,time:n,offset:l}=((e,t)=>{var r;let[n="",l=""]=null!=(r=/^([a-z]+)\.?,? /.exec(e))?r:[],i=$l(l,gl),[s,a,o,u]=((e,t)=>{let r=xl.exec(e);if(r)return r.slice(1);
if(r=El.exec(e))return[r[3],r[2],r[1],r[4]];if(r=Cl.exec(e))return[r[3],r[1],r[2],r[4]];if(!(r=Rl.exec(e)))throw t(/^\d\d?[-/.]\d\d?[-/.]\d\d(?!\d)/.test(e)?" A two-digit year is ambiguous.":"");
let[,n,l,i,s]=r,[a,o]=[Number(n),Number(l)];if(a!==o&&Math.min(a,o)>=1&&Math.max(a,o)<=12)throw t(` It is ambiguous: ${o} ${bl[a-1]} or ${a} ${bl[o-1]}?`);return a>12?[i,l,n,s]:[i,
n,l,s]})(i<0?e:e.slice(n.length),t),h=((e,t,r,n)=>{let l=/^\d/.test(t)?Number(t)-1:$l(t,bl);if(!bl[l])throw n(` There is no such month.${Ml(t,bl)}`);let i=new Date(0);if(i.setUTCFullYear(e,
l,r),i.getUTCMonth()!==l)throw n(` ${bl[l]} ${e} has no day ${r}.`);return i.getTime()})(Number(s),null!=a?a:"",Number(o),t),f=new Date(h).getUTCDay();if(i>=0&&i!==f)throw t(` That date is a ${gl[f]}.`);
return u?{day:h,...Fl(u,t)}:{day:h}})(ir(e),t);return n===qt?{kind:a,wall:r}:l===qt?{kind:"local",wall:r+n}:{kind:"exact",at:r+n-l}},_l=(e,t)=>"at"in e?e.at:fl(e.wall,t());function parseInstant(e,
t,r){return _l(Bl(e,t),r)}var Pl=e=>e,Gl=(e,t)=>{if(typeof e===J)return e;throw nr(t,"true or false",e)},zl=(t,r)=>(n,l)=>{let i=typeof n===e&&/^\s*-?\d+\s*$/.test(n)?Number(n):n;if(typeof i===s&&Number.isInteger(i)&&i>=t&&i<=r)return i;
throw nr(l,`a whole number from ${t} to ${r}`,n)},Zl=(t,r,n)=>{let l=typeof t===e||typeof t===s&&isFinite(t)?String(t).trim():"";if(""!==l&&l.length<=200)return l;throw nr(r,"a number or text of 1 to 200 characters",
t,{code:n})},Xl=(e,t,n)=>{if(typeof e===r)return e;throw nr(t,"a function",e,{code:n})},Hl=(t,r)=>{if(typeof t===e)return r.find(e=>e.toLowerCase()===t.trim().toLowerCase())},Kl=(t,
r)=>(n,l)=>{let i=Hl(n,t);if(i)return i;let s=typeof n===e?rr(n,t):"";throw nr(l,`one of ${t.map(tr).join(d)}`,n,{hint:s,code:r})},Yl=(e,t)=>{if(e===qt||null===e)return[];if(Kt(e)!==F)throw nr(t,
l,e);return Object.entries(e).filter(([,e])=>e!==qt&&null!==e)},Ql=(e,t,r)=>{let n=Object.keys(r),l=Yl(e,`The options of ${t}`).map(([e,l])=>{let s=n.includes(e)?r[e]:qt;if(s)return[e,
s(l,`The option "${e}" of ${t}`)];let a=rr(e,n)||` Its options are ${n.join(d)}.`;throw new zt(i,`${t} has no option ${tr(e)}.${a}`)});return Object.fromEntries(l)},Vl=(e,t="")=>{let r=Object.entries(e).map(([e,
r])=>[e,(...n)=>{if(!n.slice(r.length).some(e=>e!==qt&&null!==e)||(([e,t,r])=>Array.isArray(r)&&typeof t===s&&r[t]===e)(n))return r(...n);let l=`${t}${e} takes ${Vt(r.length,"argument")}, but got ${n.length}.`;
throw new zt(U,l)}]);return Object.fromEntries(r)},ei=(e,t)=>HtmlService.createHtmlOutput(e).setTitle(t).addMetaTag("viewport","width=device-width, initial-scale=1"),ti=102400,ri=e=>{
let t=e.length;if(!/[\u0080-\uffff]/.test(e))return t;for(let r=0;r<e.length;r++){let n=e.charCodeAt(r);n>=128&&(t+=n<2048||n>=55296&&n<=57343?1:2)}return t},ni=e=>{var t;return ri(null!=(t=JSON.stringify(e))?t:"")},
li=(t,l,i)=>{if(t===qt)return;let a=[],o=[],u=0,h=e=>{let t=a.map(e=>typeof e===s?`[${e}]`:`.${e}`).join("");return new zt(W,`${l}${Qt(t,200)} is ${e}. Only JSON values and Dates can be stored.`)},
f=()=>{let e=i===ti?', or configure "overflow" for up to 5 MB':"";return new zt(B,`${l} is over the limit of ${er(i)}. Pass an id or a row number instead${e}.`)};function d(e,t){a.push(e);
let r=c(t);return a.pop(),r}function c(t){if(u+=typeof t===e?t.length+1:1,u>i)throw f();if(null===t||typeof t===J)return t;if(typeof t===e)return"~"===t[0]?`~${t}`:t;if(typeof t===s&&isFinite(t))return t;
if(typeof t===r&&o.length>0)throw h("a function. For a Sheet, a Range or a file, pass its id or name");if("bigint"==typeof t)throw h("a BigInt");if(typeof t!==n)throw h(tr(t));if(Yt(t)){
if(isNaN(t.getTime()))throw h(tr(t));return`~${t.getTime()}`}if(o.includes(t))throw h("a cycle");if(o.length>=100)throw h("nested over 100 deep");o.push(t);let l=Array.isArray(t)?Array.from(t,
(e,t)=>d(t,e)):(e=>{var t;let r=Object.getPrototypeOf(e);if(Kt(e)!==F||r&&Object.getPrototypeOf(r))throw h(`an instance of ${(null==(t=e.constructor)?qt:t.name)||Kt(e)}`);let n=Object.entries(e).filter(([,
e])=>e!==qt);return Object.fromEntries(n.map(([e,t])=>[e,d(e,t)]))})(t);return o.pop(),l}let p=c(t);if(ni(p)>i)throw f();return p},ii=(t,r)=>{if(t===qt)return;let n=JSON.stringify(t);
return r.JSON.parse(n,n.includes('"~')?(t,n)=>typeof n!==e||"~"!==n[0]?n:"~"===n[1]?n.slice(1):new r.Date(Number(n.slice(1))):qt)},si=e=>JSON.stringify(e,(e,t)=>Kt(t)===F?Object.fromEntries(Object.entries(t).sort(([e],
[t])=>e<t?-1:1)):t),ai='Declare it at the top level with "function" or "var". A "const", "let" or "class" is hidden from libraries; name those with JobBroker.define(), also at the top level. For a method, give its path, such as "Billing.send".',
oi=new RegExp("^[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*(\\.[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*)*$","u"),ui=["constructor","prototype","__proto__","globalThis"],hi=["JobBroker","console","JSON",
"Math","Reflect","Intl","Atomics"],fi=e=>typeof e===r&&/\{\s*\[native code\]\s*\}\s*$/.test(Function.prototype.toString.call(e)),di=(e,t)=>null==e?qt:e[t],ci=/(App|Service)$|^(Utilities|Session|Logger)$/,
pi=Object.getOwnPropertyNames(globalThis).filter(e=>ci.test(e)&&typeof di(globalThis,e)===n&&!(e=>{var t;return!1===(null==(t=Object.getOwnPropertyDescriptor(globalThis,e))?qt:t.configurable)})(e)),
wi=e=>{if(e.length>200||!oi.test(e))return!1;let t=e.split("."),r=t[0];return![...hi,...pi].includes(r)&&!t.some(e=>ui.includes(e))&&!fi(di(globalThis,r))},mi=(e,t)=>{if(!wi(t))return;
let n=t.split("."),l=n.slice(0,-1).reduce(di,e),i=di(l,n[n.length-1]);return typeof i!==r||fi(i)?qt:{run:i,owner:n.length>1?l:qt}},yi=new RegExp(["too many times for one day","too frequently in one day",
"Service invoked too many times:","too much computer time for one day","Daily Limit Exceeded","Trop d.appels pour ce service aujourd.hui","demasiadas veces en un mismo d\xeda","muitas vezes no mesmo dia",
"troppe volte in un giorno","\u0441\u043b\u0438\u0448\u043a\u043e\u043c \u043c\u043d\u043e\u0433\u043e \u0440\u0430\u0437 \u0437\u0430 \u0434\u0435\u043d\u044c","qu\xe1 nhi\u1ec1u l\u1ea7n trong m\u1ed9t ng\xe0y",
"\u65e5\u306b\u30b5\u30fc\u30d3\u30b9.*\u3092\u5b9f\u884c\u3057\u305f\u56de\u6570\u304c\u591a\u3059\u304e\u307e\u3059"].join("|"),"i"),gi=e=>yi.test(e.slice(0,1e3)),bi=e=>{e>0&&Utilities.sleep(Math.ceil(e))},
vi=[50,200,800],$i=(e,t,r=vi)=>{for(let n=0;;n++)try{return t()}catch(t){if(t instanceof zt)throw t;let l=Xt(t),i=r[n],s=gi(l)?I:L;if(i===qt||s===I)throw new zt(s,`${e} failed: ${l}`);
bi(i)}},ki=e=>{try{return e()}catch{return}},Mi=e=>{let t=[];for(;e.hasNext();)t.push(e.next());return t},Ai=e=>{$i(_,()=>{try{e.setTrashed(!0)}catch{e.getSize()>0&&e.setContent(""),
ki(()=>e.setTrashed(!0))}})},Si=class{constructor(e){this.open=e,this.U=new Map}id(){return this.call(e=>e.getId())}W(e,t){let r=this.call(r=>r.createFile(e,t));this.U.set(e,r)}B(e){
let t=this.find(e);return t&&this.call(()=>t.getBlob().getDataAsString())}remove(e){let t=this.find(e);this.U.delete(e),t&&Ai(t)}removeAll(e){this.call(t=>{for(let r of Mi(t.getFiles()))e(r.getName())&&!r.isTrashed()&&Ai(r)})}names(){
return this.call(e=>Mi(e.getFiles()).map(e=>e.getName()))}find(e){var t;let r=null!=(t=this.U.get(e))?t:this.call(t=>Mi(t.getFilesByName(e))[0]);return r&&this.U.set(e,r),r}call(e){
return $i(_,()=>{var t;return e(null!=(t=this.I)?t:this.I=this.open())})}},Ti=class{constructor(e){this.lock=e,this.ours=!1,this.L=!1}_(e,t=25e3){if(!this.ours&&$i("Checking the lock",
()=>this.lock.hasLock()))return e();this.ours=!0;try{let r=Date.now(),n=this.P(r+t);if(this.L=Date.now()-r>150,n)return e();throw this.ours=!1,new zt("STORE_BUSY",`The lock on the job store stayed taken for ${t/fr} s. If your script holds that lock itself, release it before calling JobBroker.`)}finally{
this.ours&&ki(()=>this.release())}}P(e){let t=()=>this.lock.tryLock(Math.max(1,e-Date.now()));for(let r=!0;;r=!1)try{return $i("Taking the lock",t,r?qt:[])}catch(t){if(!Zt(t,L)||Date.now()+2e3>e)throw t;
bi(2e3*(1+Math.random())/2)}}release(){$i("Releasing the lock",()=>this.lock.releaseLock()),this.ours=!1}},Di=e=>Utilities.gzip(Utilities.newBlob("").setDataFromString(e,"UTF-8")).getBytes(),
Ni=e=>Utilities.ungzip(Utilities.newBlob(e,"application/x-gzip")).getDataAsString("UTF-8"),Oi=e=>{let{DigestAlgorithm:t,Charset:r}=Utilities,n=Utilities.computeDigest(t.SHA_256,e,r.UTF_8);
return Utilities.base64EncodeWebSafe(n).slice(0,20)},ji=e=>{let t=e.padEnd(4*Math.ceil(e.length/4),"=");return Utilities.newBlob(Utilities.base64DecodeWebSafe(t)).getDataAsString("UTF-8")},
qi=()=>Utilities.getUuid().slice(0,8),xi=()=>Utilities.getUuid()+Utilities.getUuid(),Ei=(e,t)=>{let r=Utilities.computeHmacSha256Signature(e,t,Utilities.Charset.UTF_8);return Utilities.base64EncodeWebSafe(r).replace(/=+$/,
"")},Ci=Array.from({length:88},(e,t)=>String.fromCharCode(35+t)).filter(e=>!"'\\`".includes(e)).join(""),Ri=Array.from({length:128},(e,t)=>Ci.indexOf(String.fromCharCode(t))),Ji=e=>{
let{min:t}=Math,r=[];for(let n=0;n<e.length;n+=5){let l=t(5,e.length-n)-1,i=0;for(let t=l;t>=0;t--)i=85*i+Ri[e.charCodeAt(n+t)];for(let e=l-1;e>=0;e--)r.push(i<<24-8*e>>24)}return r},
Fi=2,Ui=e=>{let{imul:t}=Math,r=2166136261;for(let n=0;n<e.length;n++)r=t(r^e.charCodeAt(n),16777619);return(r>>>0).toString(16).padStart(8,"0")},Wi=(e,t)=>{let r=t===P?`j${e}`:`z${(e=>{
let{min:t,floor:r}=Math,n="";for(let l=0;l<e.length;l+=4){let i=t(4,e.length-l),s=0;for(let t=0;t<i;t++)s=256*s+(255&e[l+t]);for(let e=0;e<=i;e++,s=r(s/85))n+=Ci[s%85]}return n})(Di(e))}`;
return`${Fi}:${Ui(r)}:${r}`},Bi=e=>new zt(G,e),Ii=(e,t)=>{var r;if(null===e||e===qt)throw Bi(`${t} was deleted.`);let[n="",l,i]=null!=(r=/^([1-9]\d{0,2}):([0-9a-f]{8}):/.exec(e))?r:[],
s=Number(l);if(s>Fi)throw new zt("NEWER_FORMAT",`The jobs were stored in format ${s} by a newer JobBroker, and this one reads format ${Fi}. Nothing was changed. Update the library.`);
let a=e.slice(n.length).trimEnd();if(i!==Ui(a))throw Bi(`${t} was edited.`);let o="z"===a[0]?Ni(Ji(a.slice(1))):a.slice(1);return{value:JSON.parse(o),format:s}},Li=8880,_i=2*dr,Pi=({
bytes:e,file:t})=>t?0:e+90*Math.ceil(e/Li),Gi=e=>`JobBroker-${e}-`,zi=class{constructor(e,t,r){this.properties=e,this.G=t,this.folder=r}z({id:e,bytes:t,file:r}){let n=r?0:Math.ceil(t/Li);
return Array.from({length:n},(t,r)=>`${this.G}${e}.${r}`)}Z(e){let t=e.startsWith(this.G)&&/^(\d+)\.\d+$/.exec(e.slice(this.G.length));return t?Number(t[1]):qt}B(e){if(e.file)return Ii(this.X(e.file),
`The overflow file "${e.file}"`);let t=this.z(e),r=t.map(e=>$i("Reading stored jobs",()=>this.properties.getProperty(e)));return Ii(r.includes(null)?null:r.join(""),`The property "${t[0]}"`)}W(e){
let t={};for(let{ref:r,text:n}of e)r.file&&this.H().W(r.file,n),this.z(r).forEach((e,r)=>{t[e]=n.slice(r*Li,(r+1)*Li)});0!==Object.keys(t).length&&$i("Storing jobs",()=>this.properties.setProperties(t))}remove(e){
e.file&&this.H().remove(e.file);for(let t of this.z(e))this.K(t)}K(e){$i("Deleting a page",()=>this.properties.deleteProperty(e))}H(){if(this.folder)return this.folder;throw new zt(z,
`Some jobs lie in an overflow folder, but "overflow" is not configured in this execution. They are kept. ${Ht}`)}X(e){let t=this.H().B(e);if(t!==qt||Date.now()-Number(e.split("-").pop())>_i)return t;
throw new zt(L,`The new overflow file "${e}" is not listed yet.`)}},Zi={};((e,t)=>{for(var r in t)xt(e,r,{get:t[r],enumerable:!0})})(Zi,{ATTACHMENTS:()=>rs,BY_FINISH:()=>ss,BY_ID:()=>is,
KEPT_BATCHES:()=>ls,LINE_NAMES:()=>bs,MARKS:()=>qs,READY:()=>as,RESERVATIONS:()=>os,STACKS:()=>ns,TABLES:()=>es,TIMERS:()=>us,UNFINISHED:()=>ts,attachmentKey:()=>cs,indexKeysOf:()=>Cs,
Y:()=>Ts,linePrefix:()=>vs,logPrefix:()=>ds,markIn:()=>Es,nameIn:()=>As,namePrefix:()=>ks,queueIn:()=>gs,readyKeyIn:()=>ys,readyPrefix:()=>ms,recordKey:()=>fs,recordKeyIn:()=>Ms,seqOf:()=>ps,
tableOf:()=>Ss,timeOf:()=>ws});var Xi=1e9,Hi=({steps:e})=>e.map(e=>e.run).join(" > "),Ki=e=>e.kind===Z?e.name:Hi(e),Yi=e=>(null==e?qt:e.kind)===X?[e.data,e.input]:(null==e?qt:e.kind)===H?[e.result]:(null==e?qt:e.kind)!==w?[]:[e.data,
e.input,e.result,...Yi(e.origin.subject)],Qi=e=>Yi(e).flatMap(e=>e&&"blob"in e?e.blob:[]),Vi=e=>(null==e?qt:e.kind)!==w?[]:[...e.errors.flatMap(({stack:e})=>null!=e?e:[]),...Vi(e.origin.subject)],
es={pending:"j/",history:"h/",failed:"f/",kept:"n/",batches:"b/",schedules:"s/",log:"m/"},ts=[es.pending,es.batches,es.schedules],rs="a/",ns="c/",ls="e/",is="i/",ss="o/",as="q/",os="x/",
us={failed:"g/",delayed:"t/",fineSchedule:"v/",schedule:"w/",timeout:"y/"},hs=(e,t=7)=>Math.max(0,Math.ceil(e)).toString(36).padStart(t,"0"),fs=(e,t)=>e+hs(t),ds=e=>es.log+hs(e),cs=e=>rs+hs(e),
ps=e=>parseInt(e.slice(-7),36),ws=e=>parseInt(e.slice(2,13),36),ms=e=>`${as}${e}/`,ys=e=>as+e.slice(13),gs=e=>e.split("/")[1],bs={group:(e,t)=>`g${e}/${t}`,schedule:e=>`s${e}`,successors:e=>`a${e}`,
quota:e=>`q${e}`,room:"r"},vs=e=>"p/"+JSON.stringify(e),$s={id:is,unique:"u/"},ks=(e,t)=>$s[e]+JSON.stringify(t),Ms=e=>e.slice(-9),As=e=>JSON.parse(e.slice(2,-9)),Ss=e=>{if(e.kind===H)return es.log;
let t=Lr(e);return(null==t?qt:t.as)===p?es.failed:t?e.kind!==X&&e.keptFor?es.kept:es.history:{job:es.pending,batch:es.batches,schedule:es.schedules}[e.kind]},Ts=e=>fs(e.kind===H?ds(e.job):Ss(e),
e.seq),Ds=e=>e===qt?"":e<0?`!${hs(78364164095+e)}`:hs(e),Ns=e=>{var t;let r=e.attempt.rescued?0:1000000001-(null!=(t=e.policy.priority)?t:0);return`${e.queue}/${hs(r,6)}`},Os=(e,t)=>e+hs(t,
11),js=e=>{let{status:t}=e;if(t.type===K)return as+Ns(e)+Ds(t.place);if(t.type!==b)return Os(us.delayed,e.runAt)+Ns(e);let{on:r}=t;return r.type===Y?vs(bs.quota(Xr(e).run)):"room"===r.type?vs(bs.room):r.type===Q&&r.until?Os(us.timeout,
r.until):qt},qs={Q:"+",lasting:q},xs=e=>{var t;if(e.kind!==w)return qs.lasting;let{origin:r,data:n,result:l,summary:i}=e;return r.batch||r.parent||(null==(t=r.subject)?qt:t.kind)===w?"":Qi(e).length>0||JSON.stringify([n,
l,i]).length>1500?qs.Q:qs.lasting},Es=e=>e.slice(13,-7),Cs=e=>{if(!e||e.kind===H)return[];let t=Ts(e),r=(e=>{var t,r;let n=Lr(e);if(n){let t=Ss(e);if(t===es.kept&&e.kind===w)return[];
let r=t===es.kept?ls:ss;return[Os(n.as===p?us.failed:r,n.at)+xs(e)]}if(e.kind===Z)return[];if(e.kind===X){let r=e.fine?us.fineSchedule:us.schedule;return"active"!==e.status.type||e.isBusy?[]:[Os(r,
null!=(t=e.nextAt)?t:0)]}let{names:l=[],place:i}=null!=(r=e.lines)?r:{};return[js(e),...l.map(e=>vs(e)+Ds(i))]})(e).flatMap(e=>e?e+t.slice(2):[]);return e.id!==qt&&r.push(ks(V,e.id)+t),
e.kind!==X&&e.unique&&!Lr(e)&&r.push(ks("unique",e.unique)+t),r},Rs=1e4,Js=(e={},t,r)=>{if(typeof e===s)return e;let{initial:n=Rs,max:l=Math.max(cr,n)}=e,i=Math.min(l,n*2**Math.min(t-1,
60)),a=Math.min(l,1.1*i);return Math.round(a/(1+.1*r))},Fs={type:ee,timeout:!0,message:"Its execution ended twice before the job did. Work longer than 6 minutes must be a generator."},
Us=(e,t,r)=>{var n,l,i,s;switch(t.type){case te:return t.isBehind?Bs(e,{type:re}):Ws(e,r,t.place);case"ran":{let l=t.advance?Ps(e,t.advance):e;return Gs(l,t.outcome,{at:t.at,now:r,
random:null!=(n=t.random)?n:0})}case"block":return Bs(e,t.on);case ne:return Ws(e,r,t.place);case"joinLine":return{...e,lines:{...e.lines,names:[...null!=(i=null==(l=e.lines)?qt:l.names)?i:[],
t.name]}};case"beginLog":return{...e,checkpoint:{...e.checkpoint,hasLog:!0}};case le:{let t={...e,runAt:Math.min(e.runAt,r)};return e.status.type===b?t:Ws(t,r,-1)}case ie:return Is(e,
se,null!=(s=t.at)?s:r);case"reopen":{let n=e.lines&&{names:e.lines.names,place:t.place},l={...e,...t.content,lines:n,attempt:{},runAt:r,dueAt:qt};return t.isBehind?Bs(l,{type:re}):Ws(l,
r)}case"trimErrors":return Ys(e)}},Ws=(e,t,r)=>({...e,status:e.runAt>t?{type:m}:{type:K,place:r}}),Bs=(e,t)=>({...e,status:{type:b,on:t}}),Is=(e,t,r)=>({...e,status:{type:c,as:t,at:r},
attempt:{earlier:e.attempt.earlier}}),Ls=(e,t,r)=>Ws({...e,dueAt:Yr(e),runAt:t},r),_s=(e,t={})=>{let{earlier:r,failures:n,quotaAt:l,room:i}=e.attempt;return{...e,attempt:{earlier:r,
failures:n,quotaAt:l,room:i,...t}}},Ps=(e,{startedAt:t,cursor:r,moved:n,progress:l,children:i,hasLog:s})=>{var a,o;let u={...e.checkpoint};r&&([u.cursor,u.firstYield]=[r.value,r.firstYield]),
l&&(u.progress=l),i&&(u.children=(null!=(a=u.children)?a:0)+i),s&&(u.hasLog=!0);let{earlier:h,failures:f,suspended:d,elapsed:c}=e.attempt,p=n?{earlier:h,suspended:d,elapsed:c,failures:n===ae?qt:f}:e.attempt;
return{...e,checkpoint:u,attempt:p,startedAt:null!=(o=e.startedAt)?o:t}},Gs=(e,t,r)=>{var n;let{at:l,now:i}=r;switch(t.type){case $:return Ks(e,t,r);case v:return t.error?Xs(e,t.error,
l):e;case k:return{...e,attempt:{...e.attempt,suspended:!0,elapsed:t.elapsed}};case oe:{let r=t.reason===qt?qt:e.attempt.quotaAt;return Ls(_s(e,{delayedBy:t.reason,quotaAt:r}),l+t.ms,
i)}case M:{let{what:r}=t,{expiresAfter:n}=e.policy,l=Fn([t.until,n&&Yr(e)+n+1]),s=_s(e);return r===qt?Ls(s,null!=l?l:i,i):Bs(s,{type:Q,what:r,until:l})}case ue:{let r=Math.max(t.bytes,
Math.ceil(1.5*(null!=(n=e.attempt.room)?n:0)));return Bs(_s(e,{room:r}),{type:"room",bytes:r})}case Y:return Zs(e,t.error,r);case he:return Is(e,se,l);case fe:{let{unwritten:r,reason:n}=t,
s=!!r||e.attempt.suspended;return Ls(_s(e,{unwritten:r,delayedBy:n,suspended:s}),l+t.ms,i)}case"died":return e.attempt.unwritten?e:e.attempt.rescued?Hs(e,Fs,r):{...e,attempt:{...e.attempt,
rescued:!0}};case ee:return Hs(e,t,r)}},zs=(e,t,r)=>{if(t.type===$)return;let n=Us(e,{type:"ran",outcome:t,at:0,advance:{moved:r}},0),l=Vr(e,n);if(!l)return;let{message:i,stack:s,timeout:a}=l;
return{type:ee,message:i,stack:s,timeout:a,final:Lr(n)&&!0}},Zs=(e,t,r)=>{let{quotaAt:n}=e.attempt;if(n===qt||e.policy.idempotent&&r.at<=n+pr){let l=_s(e,{quotaAt:null!=n?n:r.at,delayedBy:t.message});
return Bs(l,{type:Y})}let l=`${t.message} The job met this quota again after waiting for it to come back. Divide the work into smaller jobs, or into the steps of a generator or a workflow.`;
return Hs(e,{...t,message:l},r)},Xs=(e,t,r)=>{let{attempt:n=Kr(e),message:l,stack:i,timeout:s}=t,a={attempt:n,at:r,message:l,stack:i,timeout:s};return{...e,errors:[...e.errors,a].slice(-5)}},
Hs=(e,t,{at:r,now:n,random:l})=>{var i,s;let a=(null!=(i=e.attempt.failures)?i:0)+1,o=Xs(e,t,r),u=t.final||a>(null!=(s=e.policy.retries)?s:0),h=Js(e.policy.backoff,a,l),f=u?Is(o,p,
r):Ls({...o,attempt:{earlier:Kr(e),failures:a}},r+h,n);return t.trimmed?Ys(f):f},Ks=(e,{result:t,resultLost:r},{at:n,now:l})=>{let{step:i=0,progress:s,children:a,hasLog:o}=e.checkpoint;
if(Hr(e)){let l={step:e.checkpoint.step,progress:s&&{...s,percent:100},hasLog:o};return Is({...e,checkpoint:l,input:qt,result:t,resultLost:r},de,n)}let u={...e,checkpoint:{step:i+1,
children:a,hasLog:o},attempt:{},data:t,input:qt},{delay:h,name:f,run:d}=Xr(u);return u.checkpoint.progress={percent:0,step:null!=f?f:d},h?Ls(u,n+h,l):u},Ys=e=>{var t,r;let n=e.errors.slice(-1).map(e=>{
let t=Qt(e.message.replace(/\S{24,}|\S*\d\S*/g,Qs),80);return{...e,message:t,trimmed:!0}});return{...e,errors:n,startedAt:null!=(r=null==(t=Lr(e))?qt:t.at)?r:e.startedAt}},Qs=e=>/^\W?[45]\d\d\W?$/.test(e)?e:"\u2026",
Vs=e=>Object.values(e).some(e=>e!==qt)?e:qt,ea=e=>{var t,r;if(e.kind!==w)return{...e,seq:qt};let{status:n,startedAt:l,createdAt:i}=e,s=n.type===m||n.type===K&&!n.place;return{...e,
kind:qt,seq:qt,queue:e.queue===vn?qt:e.queue,status:s?qt:n,runAt:e.runAt===i?qt:e.runAt,startedAt:qt,took:l&&(null!=(r=null==(t=Lr(e))?qt:t.at)?r:i)-l,policy:Vs(e.policy),attempt:Vs(e.attempt),
checkpoint:Vs(e.checkpoint),origin:Vs(e.origin),errors:Vs(e.errors)}},ta=(e,t,r)=>{var n,l,i,s,a,o,u,h,f,d,c;if(e.kind)return{...e,seq:t};let{took:p,...y}=e,g={...y,kind:w,seq:t,steps:null!=(n=y.steps)?n:[],
queue:null!=(l=y.queue)?l:vn,status:null!=(i=y.status)?i:{type:m},runAt:null!=(s=y.runAt)?s:y.createdAt,policy:null!=(a=y.policy)?a:{},attempt:null!=(o=y.attempt)?o:{},checkpoint:null!=(u=y.checkpoint)?u:{
},origin:null!=(h=y.origin)?h:{},errors:null!=(f=y.errors)?f:[]};return p!==qt&&(g.startedAt=(null!=(c=null==(d=Lr(g))?qt:d.at)?c:g.createdAt)-p),((e,t)=>e.status.type===m&&e.runAt<=t?Ws(e,
t):e)(g,r)},ra=["e/","k/"],na=({state:e,finishedAt:t=0})=>e===ce?qt:{type:c,as:e,at:t},la=({seq:e,schedule:t,after:r,successor:n})=>{if(t)return{names:[bs.schedule(t.seq)]};let l=[r,
n&&e].filter(e=>e!==qt);return l.length>0?{names:l.map(bs.successors)}:qt},ia=(e,t)=>e.kind===w?((e,t)=>{var r,n;let{failures:l=0,error:i,rescued:s,suspended:a,elapsed:o,subject:u}=e,
h=na(e),f=(null==h?qt:h.as)===p,d=Math.min(null!=(r=e.dueAt)?r:e.runAt,t),c=l+Number(f),y={attempt:c,at:null!=(n=null==h?qt:h.at)?n:d,message:null!=i?i:"",timeout:e.timedOut};return{
kind:w,seq:e.seq,id:e.id,unique:e.unique,steps:e.steps,queue:e.queue,policy:e.policy,data:e.data,input:e.input,result:e.result,status:null!=h?h:e.after?{type:b,on:{type:re}}:{type:m},
createdAt:d,runAt:e.runAt,dueAt:e.dueAt,lines:la(e),attempt:{earlier:e.failures,failures:h?qt:e.failures,rescued:s,suspended:a,elapsed:o,delayedBy:0===c?i:qt},checkpoint:{step:e.step,
cursor:e.cursor,firstYield:e.firstYield,progress:e.progress,children:e.children},origin:{batch:e.batch,schedule:e.schedule,subject:u&&ia(u,t)},errors:c>0&&i!==qt?[y]:[]}})(e,t):((e,
t)=>{var r;let{kind:n,seq:l,id:i,name:s,queue:a,unique:o,runAt:u,startedAt:h,counts:f,open:d,onComplete:c}=e;return{kind:n,seq:l,id:i,name:s,queue:a,unique:o,runAt:u,startedAt:h,counts:f,
open:d,onComplete:c,status:null!=(r=na(e))?r:{type:pe},createdAt:Math.min(u,t)}})(e,t),sa=(e,t)=>e.filter(([e])=>!ra.includes(e.slice(0,2))).map(e=>{let[r,n,...l]=e,i={...n,seq:ps(r)};
if(![w,Z,X].includes(i.kind))return e;let s=i.kind===X?(({state:e,current:t,finishedAt:r=0,...n})=>{let l=n.fingerprint?we:se,i=e===we?{type:c,as:l,at:r}:{type:e};return{...n,status:i,
isBusy:t!==qt||qt}})(i):ia(i,t);return[r,ea(s),...l]}),aa=e=>Number.isInteger(e)&&Number.isSafeInteger(2*e),oa=e=>{if(e.length<8||!e.every(aa))return e;let t=kr(e),r=e=>e.slice(1).reduce((e,
t)=>e+Math.abs(t),0);return 10*r(t)<r(e)?{gaps:t}:e},ua=e=>Array.isArray(e)?e:Mr(e.gaps),ha=(e,t)=>{if(Array.isArray(e)&&e.length<=64)return`[${e.map(e=>ha(e,t)).join()}]`;if(typeof e!==n||null===e||Array.isArray(e))return t.push(e),
"0";let r=[];for(let n of Object.keys(e)){let l=e[n];l!==qt&&r.push(`${JSON.stringify(n)}:${ha(l,t)}`)}return`{${r.join()}}`},fa=e=>{let t=new Map,r=[],n=e.map(e=>{var n,l;let i=[],
s=ha(e,i),a=null!=(n=t.get(s))?n:t.size;t.set(s,a);let o=null!=(l=r[a])?l:r[a]=i.map(()=>[]);return i.forEach((e,t)=>{var r;return null==(r=o[t])?qt:r.push(e)}),a});return{shapes:[...t.keys()].map(e=>JSON.parse(e)),
shapeOf:n,columns:r.map(e=>e.map(oa))}},da=(e,t)=>{var r;if(0===e)return null==(r=t.columns[t.column++])?qt:r[t.row];if(Array.isArray(e))return e.map(e=>da(e,t));let n={...e};for(let e of Object.keys(n))n[e]=da(n[e],
t);return n},ca="#".charCodeAt(0),pa=e=>{let t="";return{keys:e.map(([e])=>{let r=0;for(;r<90&&r<e.length&&e[r]===t[r];)r++;return t=e,String.fromCharCode(ca+r)+e.slice(r)}),...fa(e.map(([,
e])=>e))}},wa=e=>JSON.stringify(pa(e)),ma=e=>{let t=(({shapes:e,shapeOf:t,columns:r})=>{let n=e.map(()=>0),l=r.map(e=>e.map(ua));return t.map(t=>{var r;return da(e[t],{columns:null!=(r=l[t])?r:[],
column:0,row:n[t]++})})})(e),r="";return e.keys.map((e,n)=>(r=r.slice(0,e.charCodeAt(0)-ca)+e.slice(1),[r,t[n]]))},ya=([,e])=>JSON.stringify(e).length+6,ga=e=>e.reduce((e,t)=>e+ya(t),
0),ba=(e,t)=>{let r=e.map(ya),n=r.reduce((e,t)=>e+t,0),l=n/Math.ceil(n/t(n)),i=[],s=0;return e.forEach((e,t)=>{var n,a;let o=r[t];(null!=(a=i[n=Math.floor((s+o/2)/l)])?a:i[n]=[]).push(e),
s+=o}),i.filter(Boolean)},va=(e,t)=>{let r=ga(e),n=Wi(wa(e),ye),l=Math.max(n.length/Li,r/122880),i=null!=t?t:l>5?3:1;if(l<=i||1===e.length)return[{entries:e,text:n,raw:r}];let s=Math.max(2,
l/i/.88);return ba(e,e=>e/s).flatMap(e=>va(e,i))},$a=e=>({entries:e,text:Wi(wa(e),P),raw:ga(e)}),ka=5e5,Ma=39e4,Aa=45e4,Sa=class extends zt{constructor(e,t,r){let n=Math.max(0,Math.floor(t/1024));
super(ge,`The property store is too full: this needs ${er(e)} and ${n} KB is free.`),this.V=e,this.free=t,this.ee=r}},Ta={properties:0,files:0,raw:0},Da=(e,t,r=1)=>({properties:e.properties+r*Pi(t),
files:e.files+(t.file?r*t.bytes:0),raw:e.raw+r*t.raw}),Na=class{constructor(){this.te=0}get re(){return ka-Math.max(5e4,this.te)}get ne(){return Math.floor(this.re*Ma/Aa)}get le(){
return Math.floor(41e4*this.re/Aa)}ie(e){return this.ne*(e>17760?.6:.9)}get se(){return this.te>5e4}},Oa=(e,t)=>{let r=0,n=e.length;for(;r<n;){let l=r+n>>>1;t(e[l])?r=l+1:n=l}return r},
ja=class{constructor(e,t,r){this.pages=e,this.load=r,this.buffer=new Map(t.map(e=>[e[0],e]))}ae(e){return Math.max(0,Oa(this.pages,t=>t.first<=e)-1)}get(e){var t;let r=this.buffer.get(e);
if(r)return null!=(t=r[1])?t:qt;let n=this.oe(this.ae(e)),l=n[Oa(n,([t])=>t<e)];return(null==l?qt:l[0])===e?l[1]:qt}insert(e,t){this.buffer.set(e,this.buffer.has(e)?[e,t]:[e,t,1])}update(e,
t){var r;this.buffer.set(e,(null==(r=this.buffer.get(e))?qt:r[2])?[e,t,1]:[e,t])}remove(e){var t;(null==(t=this.buffer.get(e))?qt:t[2])?this.buffer.delete(e):this.buffer.set(e,[e,null])}*keys(e,
{from:t=e,reverse:r=!1,count:n}={}){let l=`${e}\uffff`,i=[...this.buffer.keys()].filter(e=>e>=t&&e<l).sort(),s=e=>this.get(e)!==qt;if(n!==qt&&i.filter(s).length>=n){for(let e of r?i.reverse():i)s(e)&&(yield e);
return}let a=this.ae(t),o=this.ae(l);for(let e=0;e<=o-a;e++){let n=r?o-e:a+e,u=this.oe(n),h=u.slice(Oa(u,([e])=>e<t),Oa(u,([e])=>e<l)).map(([e])=>e),f=i.slice(Oa(i,e=>this.ae(e)<n),
Oa(i,e=>this.ae(e)<=n)),d=f.length>0?[...new Set([...h,...f])].sort():h;for(let e of r?d.reverse():d)s(e)&&(yield e)}}oe(e){let t=this.pages[e];return t?this.load(t):[]}},qa={properties:8192,
overflow:32768},xa=class{constructor(e,t,r,n,l,i){this.ue=e,this.he=t,this.fe=r,this.space=n,this.de=l,this.ce=new Map,this.dropped=[],this.pe=0,this.we=!1,this.me=new Map,this.ye=new ja(e.pages,
e.buffer,e=>this.ge(e)),this.be=this.usage().properties+(i?Pi(i):0),i&&this.dropped.push(i)}usage(){return((e,t)=>{let r={...t,properties:t.properties+9080};return e.reduce((e,t)=>Da(e,
t),r)})(this.ye.pages,this.ue.attached)}ve(e){return this.be+this.pe+e<=this.space.re}$e(e){if(!this.fe.folder)return!1;let t=this.usage().properties+e;return!this.ve(e)||t>this.space.ie(e)}ke(e,
t,r){let n=this.ue.nextBlobId++,l=r?((e,t)=>`${Gi(e)}${t}-${Date.now()}`)(this.ue.tag,n):qt;return{ref:{id:n,bytes:ri(e),raw:t,file:l},text:e}}add(e){this.ce.set(e.ref.id,e),this.pe+=Pi(e.ref)}Me(e){
this.ce.delete(e.id)?this.pe-=Pi(e):this.dropped.push(e)}Ae(e){if(e===qt)return;let t=JSON.stringify(e);if(t.length<=qa[this.fe.folder?"overflow":"properties"])return{value:e};let r=this.fe.folder&&t.length>ti?qt:Wi(t,
ye),n=r&&!this.$e(r.length)?this.ke(r,t.length,!1):this.ke(Wi(t,P),t.length,!0);return this.me.set(n.ref.id,n),{blob:n.ref}}valueOf(e){if(!e||be in e)return null==e?qt:e.value;let t=this.me.get(e.blob.id);
return(t?Ii(t.text,"New data"):this.Se(e.blob)).value}Te(e,t){var r,n;let l=cs(e.id),i=null!=(n=null==(r=this.ye.get(l))?qt:r.holders)?n:0,s={blob:e,holders:i+t};if(i>0&&s.holders>0)return this.ye.update(l,
s);if(this.ue.attached=Da(this.ue.attached,e,t),t<0)return this.ye.remove(l),this.Me(e);this.ye.insert(l,s);let a=this.me.get(e.id),o=this.dropped.findIndex(({id:t})=>t===e.id);a?this.add(a):o>=0&&this.dropped.splice(o,
1)}De(){var e,t;let r=this.fe.H().id();if((null!=(t=(e=this.ue).folder)?t:e.folder=r)!==r)throw new zt(z,`Jobs lie in the overflow folder ${this.ue.folder}, but "overflow" now gives ${r}. They are kept. Go back to the first folder until they have finished.`)}Se(e){
return e.file&&this.De(),this.fe.B(e)}ge(e){var t,r;let n=this.de.get(e.id);if(n)return n;null==(t=this.Ne)||t.call(this,e);let{value:l,format:i}=this.Se(e),s=ma(l),a=i<Fi?sa(s,null!=(r=this.ue.migratedAt)?r:Date.now()):s;
return this.de.set(e.id,a),a}},Ea=e=>({tag:e,nextBlobId:1,pages:[],buffer:[],attached:Ta,state:{nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},
failed:{count:0,bytes:0},kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],throughput:[],wake:{}}}),Ca=({buffer:e,...t})=>{if(Array.isArray(e))return{...t,buffer:e};
let r=ma(e).map(([e,t])=>[e,...t]);return{...t,buffer:r}},Ra=({value:e,format:t})=>t<Fi?(e=>{let{queues:t,leases:r,wake:n,pass:l,...i}=e.state;delete i.shelves;let s={...i,queues:t.map(({
caution:e,...t})=>({...t,blocked:0,crashIsolation:e})),leases:r.map(({marked:e,settled:t,...r})=>({...r,slots:1,expected:0,hasCheckpoints:e,saved:t})),retention:{history:{count:0,bytes:0},
failed:{count:0,bytes:0},kept:{count:0,bytes:0}},wake:{...n,extras:qt},ownerToken:l};return{...e,state:s,buffer:sa(e.buffer,s.clock),triggerNote:n.handler||l?{theirs:[]}:qt,migratedAt:s.clock,
migrating:me}})(e):Ca(e),Ja=class{constructor(e,t){this.Oe=e,this.G=`JobBroker:${$i("Reading the script id",()=>ScriptApp.getScriptId())}:`,this.je=`${this.G}root`,this.qe=`${this.G}marker`,
this.space=new Na,this.de=new Map,this.xe={tag:"",nextBlobId:0},this.lock=new Ti(e.lock),this.fe=new zi(e.properties,this.G,t)}open(){let e=this.get(this.je),t=`The property "${this.je}"`;
if(null===e){if(null!==this.get(this.qe))throw Bi(`${t} was deleted.`);return this.Ee(Ea(qi()),null)}let{value:r,format:n}=Ii(e,t);if(!("spill"in r))return this.Ee(Ra({value:r,format:n}),
e);let l=Ra(this.fe.B(r.spill));return null!=l.triggerNote||(l.triggerNote=r.triggerNote),this.Ee(l,e,r.spill)}Ee(e,t,r){let n=e.tag===this.xe.tag?this.xe.nextBlobId:0,l=new Set(e.pages.map(({
id:e})=>e));for(let e of this.de.keys())(e>=n||!l.has(e))&&this.de.delete(e);return this.Ce(e),new xa(e,t,this.fe,this.space,this.de,r)}Ce({tag:e,nextBlobId:t}){this.xe={tag:e,nextBlobId:t}}get(e){
return $i(ve,()=>this.Oe.properties.getProperty(e))}getAll(){return $i(ve,()=>this.Oe.properties.getProperties())}Re(){let e={ours:0,others:0};for(let[t,r]of Object.entries(this.getAll()))e[t.startsWith(this.G)?"ours":"others"]+=ri(t+r);
return e}keys(){return $i("Listing pages",()=>this.Oe.properties.getKeys())}Je(e){return this.Oe.cache.get(this.G+e)}Fe(e,t){var r;let n=()=>this.Oe.cache.put(this.G+e,t,21600);return null!=(r=ki(()=>(n(),
!0)))&&r}Ue(e){ki(()=>this.Oe.properties.setProperty(this.qe,e))}We(e){try{$i("Storing jobs",()=>this.Oe.properties.setProperty(this.je,e))}catch(t){let r=ki(()=>this.get(this.je));
if((null==r?qt:r.trimEnd())===e.trimEnd())return;if(r!==qt)throw t;throw new zt($e,`${Xt(t)} It is not known whether the change was stored. Enqueueing again with the same "id" is safe.`)}}},
Fa=e=>e.Be.sharedStore?ke:Me,Ua=(e,t=Fa(e))=>{var r,n;let{sharedStore:l,overflow:i}=e.Be;return null!=(n=(r=e.Ie)[t])?n:r[t]=new Ja(t===ke&&l?l():{properties:PropertiesService.getUserProperties(),
lock:LockService.getUserLock(),cache:CacheService.getUserCache()},i&&new Si(i))},Wa=({Be:e})=>e.overflow?5242880:ti,Ba=({Le:e,_e:t},r)=>{let n=e.get(r);return n?{run:n.run,owner:qt}:mi(t,
r)},Ia=({Be:e})=>{var t;return null!=(t=e.timeZone)?t:(()=>{let e=$i("Reading the time zone",()=>Session.getScriptTimeZone());return"Etc/GMT+12"===e?qt:e})()},La=e=>{let t=Ia(e);if(t)return t;
throw new zt(z,"Google does not tell the library your script's time zone. Give it at the top level of the script: JobBroker.configure({ timeZone: Session.getScriptTimeZone() }).")},
_a=({Be:e})=>{var t;return null!=(t=e.triggerFunction)?t:"jobEventHandler"},Pa=e=>typeof(null==e?qt:e.then)===r,Ga=async(e,t)=>{for(let r=0;r<e&&!t();r++)await Promise.resolve()},za=/jbt\.(\d{1,15})\.([\w-]{1,1200})\.[\w-]{43}/,
Za=/jbt\.\d+\.[\w-]+\.[\w-]*/g,Xa=e=>e.replace(Za,"[token]"),Ha=({Be:e},t,r,n=[])=>{if("none"===e.log||"info"===t&&e.log!==Ae)return;let l=[`JobBroker: ${Ka(r)}`,...n.map(e=>`    ${Ka(e)}`)];
console[t](Xa(l.join("\n")))},Ka=e=>e.replace(new RegExp("[\\s\\p{Cc}]+","gu"),t),Ya=(e,t,r,n)=>{var l;let i=null!=(l=e.Pe.get(t))?l:[];if(0===i.length&&e.Be.log!==Ae)return;let s=i.length>0?n():qt,
a=r=>Ha(e,ee,`A listener for "${t}" failed: ${Xt(r)}`);return()=>{Ha(e,"info",`${t} ${r}`.trim());let n=Date.now();for(let e of i)try{let t=e(s);Pa(t)&&t.then(qt,a)}catch(e){a(e)}e.Ge+=Date.now()-n}},
Qa=[Se,"ticker",Te,"alarm"],Va=e=>{let{standing:t,backstop:r,predecessor:n,alarm:l,extras:i=[],ticker:s}=e;return[t,r,n,l,...i,s].filter(e=>e!==qt)},eo=(e,t)=>{var r;let n=new Set([...null!=(r=e.retired)?r:[],
...t.filter(e=>e!==qt)]);e.retired=n.size>0?[...n]:qt},to=e=>Va(e).map(({id:e})=>e),ro=(e,t,r)=>({kind:Z,seq:e,id:t.id,name:Hi(t.spec),queue:t.spec.queue,unique:t.unique,status:{type:pe},
createdAt:t.createdAt,runAt:t.runAt,counts:{total:0,succeeded:0,failed:0},open:0,onComplete:t.onComplete,items:t.items.length,keptFor:r?"parent":t.onComplete?De:qt,parent:r}),no=({
counts:{total:e},open:t})=>0===t?100:100*Math.max(0,e-t)/(e||1),lo=({status:e,startedAt:t,runAt:r},n)=>e.type===c?e.as:t!==qt?v:r>n?g:y,io={mode:"5-or-6-parts",sloppyRanges:!0,fixedTimeRule:"no-wildcard"},
so=new Map,ao=e=>{var t;so.size>100&&so.clear();let r=null!=(t=so.get(e))?t:new nl(e,qt,io);return so.set(e,r),r},oo=(e,t,r)=>{for(let n=t;;){let t=e.flatMap(e=>{var t,r;return null!=(r=null==(t=new sl(new Date(n),
0).F(e,io,!1))?qt:t.getTime())?r:[]});if(0===t.length)return null;let l=Math.min(...t),i=null==r?qt:r(dl(l));if(i===qt)return l;n=i-1}},uo=(e,t,r,n)=>{var l;let i=e.map(ao),s=e=>oo(i,
e,n);if(!(null==(l=i[0])?qt:l.isFixedTime))return ho(s,t,r);for(let e=s(ol(r,t));null!==e;e=s(e)){let n=fl(e,t);if(n>r)return n}return null},ho=(e,t,r)=>{for(let n=r;;){let r=ul(n+1,
t),l=e(n+r);if(null===l)return null;let i=l-r,s=Math.min(i,n+pr);if(ul(s,t)!==r)n=hl(n+1,s,t)-1;else{if(i===s)return i;n=Math.max(s,i-pr)}}},fo=e=>co(ao(e).second).length>1,co=e=>e.flatMap((e,
t)=>e?t:[]),po=e=>{let{hour:t,minute:r,second:n}=ao(e),l=co(n),i=co(r),s=[];for(let e of co(t))for(let t of i)for(let r of l)s.push(e*cr+t*dr+r*fr);return s},wo=(e,t,r)=>{var n,l;let i=Math.max(t,
(null!=(n=e.begin)?n:-1/0)-1),s=mo(e,i,r);return null!==s&&s<=(null!=(l=e.end)?l:1/0)?s:null},mo=(e,t,r)=>{let n=e.except&&(e=>t=>e.includes(t/pr)?t+pr:qt)(e.except);if(e.kind!==xe)return((e,
t,r,n)=>{let l=e(r);for(;null!==l;){let r=null==n?qt:n(dl(ol(l,t)));if(r===qt)break;l=e(Math.max(l,fl(r,t)-1))}return l})(t=>yo(e,t,r),e.zone,t,n);let{patterns:l,repeat:i,begin:s,zone:a}=e;
if(!i)return uo(l,a,t,n);let o=s===qt?ol(r,a):dl(ol(s,a))-1,u=oo(l.map(ao),o);if(null===u)return null;let h=(({count:e,unit:t},r)=>{let n=t===N||t===D,l={day:1,week:7,month:1,year:12}[t],
i=e=>{let t=new Date(e),r=12*t.getUTCFullYear()+t.getUTCMonth();return Math.floor((n?r:e/pr+3)/l)},s=i(r);return t=>{let r=i(t),a=s+Math.max(0,Math.ceil((r-s)/e))*e;if(a!==r)return n?Date.UTC(2e3,
a*l-24e3):(a*l-3)*pr}})(i,u);return uo(l,a,t,e=>{var t;return null!=(t=h(e))?t:null==n?qt:n(e)})},yo=(e,t,r)=>{var n;if(e.kind===Ee){let l=null!=(n=e.begin)?n:r+e.period;return l+Math.max(0,
Math.floor((t-l)/e.period)+1)*e.period}let l=e.kind===Ce?e.at:r;return l>t?l:null},go=(e,t)=>wo(e,e.kind===xe?t:t-1,t),bo=e=>{let{begin:t,end:r,times:n,except:l}=e,i=t=>cl(ol(t,e.zone)).replace(/ 23:59:59$/,
""),s=[vo(e)];if(t!==qt&&s.push(`from ${i(t)}`),r!==qt&&s.push(`until ${i(r)}`),n!==qt&&s.push(Vt(n,"time")),l){let e=l.map(e=>cl(e*pr).slice(0,10));s.push(`except on ${e.length>3?Vt(e.length,
"date"):To(e)}`)}return s.join(d).replace(/^./,e=>e.toUpperCase())},vo=e=>{switch(e.kind){case xe:return $o(e.patterns,e.repeat);case Ee:return Do(e.period);case Ce:return`once, at ${cl(ol(e.at,
e.zone))}`;case Re:return"once, when started"}},$o=(e,t)=>{let r=ko(hr(e.flatMap(po)));if(!r)return`cron ${e.join("; ")}`;let n=ur(e.map(e=>Mo(ao(e)))).join(" and ").replace(/(every month.*) and the last day of February$/,
"$1 (in February, the last day)");if(!t)return n||r.startsWith("at")?`${n||Je} ${r}`:r;let l=n&&` on ${n.replace(/ of every month/g,"")}`;return`every ${Vt(t.count,t.unit)}${l} ${r}`},
ko=e=>{let t=(e,t=11)=>To(e.map(e=>cl(e).slice(t))),r=e.map((t,r)=>{var n;return t-(null!=(n=e[r-1])?n:e[e.length-1]-pr)}),n=r.reduce((e,t)=>Math.min(e,t)),l=r.filter(e=>e>n).length;
if(e.length>4){if(0===l&&0===e[0])return Do(n);let i=e.filter(e=>e<cr);if(e.length===24*i.length&&i.length<=12&&e.every(e=>i.includes(e%cr)))return`every hour at ${t(i,13)}`;if(l<=1){
let i=l&&r.findIndex(e=>e>n),s=(i||e.length)-1;return`${Do(n)} from ${t([e[i]])} to ${t([e[s]])}`}}return e.length>60?qt:`at ${t(e)}`},Mo=e=>{let{dayOfWeek:t,starDOM:r,starDOW:n,useAndLogic:l}=e,
i=e.month.every(Boolean)?"":To(So(e.month,e=>bl[e])),s=e=>e.length>0?`the ${To(e)} of ${i||"every month"}`:"",a=So(e.day,e=>No(e+1));for(let t of co(e.nearestWeekdays))a.push(0===t?"first weekday":`weekday nearest the ${No(t+1)}`);
e.lastWeekday&&a.push("last weekday"),e.lastDayOfMonth&&a.push("last day");let o=gl.flatMap((e,r)=>vl.filter((e,n)=>63!==t[r]&&t[r]&1<<n).map(t=>`${t} ${e}`)),u=Ao([1,2,3,4,5,6,0].filter(e=>63===t[e]));
if(r&&u===Je&&!i)return"";let h=r?"":s(a);if(h&&n)return h;let f=[u&&u+(i&&` in ${i}`),s(o)].filter(Boolean).join(" and ");return h?`${h}${l?", but only on":" and also"} ${f}`:f},Ao=e=>{
let t=e.join("");return"12345"===t?"weekdays":"60"===t?"weekends":7===e.length?Je:To(e.map(e=>`${gl[e]}s`))},So=(e,t)=>co(e).flatMap(r=>{if(e[r-1])return[];let n=r;for(;e[n+1];)n++;
return n-r>1?`${t(r)} to ${t(n)}`:ur([r,n]).map(t)}),To=e=>e.join(d).replace(/, ([^,]*)$/," and $1"),Do=e=>`every ${vr(e).replace(/^1 (\w+)$/,"$1")}`,No=e=>`${e}${["","st","nd","rd"][e>10&&e<14?0:e%10]||"th"}`,
Oo=10*dr,jo=30*pr,qo=(e,t,r)=>({...e,status:{type:c,as:t,at:r},nextAt:qt,isBusy:qt}),xo=(e,t)=>{var r;let n=e.runs>=(null!=(r=e.rule.times)?r:1/0)?null:wo(e.rule,t,e.startedAt);return{
...e,nextAt:null!=n?n:qt}},Eo=(e,t)=>{let{rule:r,startedAt:n,nextAt:l=t}=e,i=r.missed===Ae?l:((e,t,r,n)=>{let l=t,i=r;for(let s=t;l<i;s=Math.floor((l+i)/2)){let t=wo(e,s,n);null!==t&&t<=r?l=t:i=s}return l})(r,
l,t,n);return"skip"===r.missed&&t-i>Oo?xo(e,i):xo({...e,runs:e.runs+1,lastAt:i,isBusy:!0},i)},Co=(e,t)=>e.nextAt!==qt&&e.nextAt<t&&"skip"===e.rule.missed?xo(e,t):e,Ro=class{constructor(e,
t,r){this.ye=e,this.state=t,this.now=r}find(e,t){if(!this.state.reservations)return;let r=this.ze(Jo(e)).find(e=>e[1]===t||0===e[1]);return r&&{owner:t,until:r[0]*fr,holder:r[2]||qt}}add(e,
{owner:t,until:r,holder:n}){var l,i;let s=Jo(e),a=r-this.now>=pr?dr:fr,o=Math.ceil(r/a)*a/fr,u=this.state.reservations?this.ze(s):[],h=!this.state.reservations||this.ye.get(s)===qt;
this.ye[h?"insert":"update"](s,[...u,[o,null!=t?t:0,null!=n?n:0]]);let f=null!=(i=(l=this.state).reservations)?i:l.reservations={count:0,pruneAt:1/0};f.count+=Number(h),f.pruneAt=Math.min(f.pruneAt,
o*fr)}remove(e){this.state.reservations&&this.ye.get(Jo(e))&&this.Ze(Jo(e))}Xe(){var e,t;return this.now>=(null!=(t=null==(e=this.state.reservations)?qt:e.pruneAt)?t:1/0)}He(){let e=this.state.reservations;
if(!e)return;let[t,r,n]=[0,1/0,this.now];for(let l of this.ye.keys(os,{from:e.pruneFrom})){let i=Math.max(...this.ze(l).map(([e])=>e*fr));if(i>this.now)[r,n]=[Math.min(r,i),Math.max(n,
i)];else{if(!(t++<400))return void(e.pruneFrom=l);this.Ze(l)}}let l=Math.min(pr,Math.max(cr/4,(n-this.now)/8));e.pruneAt=Math.max(e.pruneFrom||r===1/0?0:r,this.now+l),delete e.pruneFrom}Ke(){
let e=[...this.ye.keys(os)].length;this.state.reservations=e>0?{pruneAt:0,...this.state.reservations,count:e}:qt}ze(e){var t;return(null!=(t=this.ye.get(e))?t:[]).filter(([e])=>e*fr>this.now)}Ze(e){
this.ye.remove(e),this.state.reservations&&--this.state.reservations.count<=0&&delete this.state.reservations}},Jo=e=>os+Oi(e).slice(0,10),Fo=e=>`id:${e}`,Uo=e=>`schedule:${e}`,Wo=function*({
Ye:e},t,r,n=t.seq){var l;let i=r===ce?t.open:t.counts.failed;if(0!==i)for(let s of e.scan(es[r],{after:n}))if(s.kind===w&&(null==(l=s.origin.batch)?qt:l.seq)===t.seq&&(yield s,0===--i))return},
Bo=(e,{policy:{group:t}})=>{var r,n;e.cancelled=(null!=(r=e.cancelled)?r:0)+1,t!==qt&&(null!=(n=e.heldGroups)?n:e.heldGroups=[]).push(t)},Io=function*({Ye:e,state:t,now:r},n){let l=Tr(t);
for(let t of[...n].reverse()){let n=e.find(t,[es.pending,es.failed]);if(!n)continue;let i=l.get(t);i&&Bo(i,n),yield[n,{type:ie,at:r+Number(i!==qt)}]}},Lo=function*(e,t){if(t.kind===w)return yield*Io(e,
[t.seq]);if(t.kind===X)return yield[t,{type:ie}],yield*Io(e,[...e.Ye.seqs(vs(bs.schedule(t.seq)))]);let r=[...Wo(e,t,Pr(t)?p:ce)];yield[t,{type:ie,at:e.now+2}],yield*Io(e,r.map(({seq:e})=>e))},
_o=[Ie,Le,_e,"call","map"],Po=({Ye:e},t,r=15e4)=>e.Qe(t).filter(({type:e})=>_o.includes(e)).sort((e,t)=>e.startedAt-t.startedAt).map(e=>(({createdAt:e},t)=>{let{state:r,startedAt:n,
finishedAt:l,error:i}=t,s=Xa(t.name),a=l===qt?null:l-n,o=n-e;return i&&r!==de?[s,r,o,a,i.message]:[s,r,o,a]})(t,e)).reverse().filter(e=>(r-=ni(e)+1)>=0).reverse(),Go=[es.batches,es.failed,
es.kept,es.history],zo=({Ye:e},{origin:t})=>t.batch&&e.find(t.batch.seq,Go),Zo=e=>{var t;let{result:r,origin:n}=e,l=r&&"blob"in r&&r.blob.file;return{...e,data:(i=e.data,i&&be in i?i:qt),
input:qt,result:l?qt:r,resultLost:l?"It was too large for the history.":e.resultLost,origin:(null==(t=n.subject)?qt:t.kind)===w?{...n,subject:Zo(n.subject)}:n,keptFor:qt};var i},Xo=function*({
Ye:e},t){for(let r of e.scan(es.kept,{after:t.seq}))r.kind===w&&r.keptFor===t.seq&&(yield r)},Ho=(e,t)=>{for(let r of[...Xo(e,t)])e.Ye.Ve(Zo(r))},Ko=({type:e})=>e===Pe||e===Ge,Yo=({
type:e,name:t,nth:r})=>`${e} ${r} ${t}`,Qo=({Ye:e},{child:t})=>t===qt?qt:e.find(t,[es.pending,...Go]),Vo=function*({Ye:e,now:t},r,n){var l;e.Ve({...r,...n,state:n.error?p:de,finishedAt:t});
let i=e.et(r.job);i&&(null==(l=Zr(i))?qt:l.type)===Q&&(yield[i,{type:ne}])},eu=function*(e,t){let r=t.kind===w?t.origin.parent:t.parent,n=r&&e.Ye.get(ds(r.job),r.entry);(null==n?qt:n.state)!==pe||_r(t)||(yield*Vo(e,
n,(e=>{var t,r;let n=t=>({error:{name:ze,message:`${Ki(e)} ${t}`}});if((null==(t=Lr(e))?qt:t.as)===se)return n("was cancelled.");if(e.kind===Z){let{failed:t,total:r}=e.counts;return t>0?n(`failed for ${t} of ${r} items.`):{
}}return Pr(e)?n(`failed: ${null==(r=en(e))?qt:r.message}`):e.resultLost?n(`gave a result that was not kept. ${e.resultLost}`):{result:e.result}})(t)))},tu=function*(e,t){var r;let n=e.Ye.Qe(t).filter(e=>!(_r(t)&&Ko(e)));
for(let t of n)e.Ye.remove(t);let l=(null==(r=Lr(t))?qt:r.as)===se;for(let t of n){let r=l&&t.state===pe||"map"===t.type?Qo(e,t):qt;r&&l&&_r(r)?yield*Lo(e,r):(null==r?qt:r.kind)===Z&&r.keptFor&&(yield[r,
{type:je,keptFor:qt}])}},ru=({tt:e},t)=>t===qt?null:new e._e.Date(t),nu=({tt:e,Ye:t},r)=>ii(t.rt.valueOf(r),e._e),lu=({Ye:e},t)=>`${Ki(t)} (${e.nt(t.seq)})`,iu=e=>t=>{try{return nu(e,
t)}catch(e){if(Zt(e,G))return;throw e}},su=(e,t,r)=>{var n;let{subject:l}=t.origin;if(!l||t.data)return r(t.data);if(l.kind===Z)return r({value:{...l.counts}});if(zr(l)===de)return r(l.result);
let{message:i="",timeout:s=!1}=null!=(n=en(l))?n:{};return e.tt._e.JSON.parse(JSON.stringify({error:i,timeout:s}))},au=e=>{let t=Zr(e);if(!t)return null;if(t.type===Q)return t.what;
if("room"===t.type)return`${er(t.bytes)} of room in the store`;if(t.type===Y&&t.sheet)return"its sheet, which cannot be used";if(t.type===Y)return`the daily quota that ${Xr(e).run} has used up`;
let{group:r}=e.policy;return r!==qt?`its turn in the group ${tr(r)}`:e.origin.schedule?"an earlier run of its schedule":"the job that it follows"},ou=(e,t)=>t.errors.map(({attempt:t,
at:r,message:n,stack:l})=>{let i=l&&e.Ye.it.lt(l);return{attempt:t,at:ru(e,r),message:n,stack:i?It(i,n):null}}),uu=(e,t)=>{var r;return(null!=(r=t.summary)?r:Po(e,t,1/0)).map(([r,n,
l,i,s])=>({name:r,state:n===pe?y:n,startedAt:ru(e,t.createdAt+l),finishedAt:ru(e,null===i?qt:t.createdAt+l+i),error:null!=s?s:null}))},hu=(e,t,r)=>{var n,l,i;let{Ye:s,now:a}=e,o=iu(e),
u={id:s.Z(t),logId:s.nt(t.seq),name:Ki(t),queue:t.queue,createdAt:ru(e,t.createdAt),runAt:ru(e,t.runAt),startedAt:ru(e,t.startedAt),finishedAt:ru(e,null==(n=Lr(t))?qt:n.at)};if(t.kind===Z){
let{counts:e}=t;return{...u,state:lo(t,a),waitingFor:null,data:qt,result:qt,attempt:1,progress:{percent:Math.floor(no(t))},error:e.failed>0?`${e.failed} of ${e.total} jobs failed.`:null,
timeout:!1,errors:[],steps:[],counts:{...e}}}let{checkpoint:h,origin:f,attempt:d}=t,c=en(t);return{...u,state:null!=r?r:zr(t),waitingFor:au(t),data:su(e,t,o),result:o(t.result),attempt:Kr(t),
progress:h.progress?{...h.progress}:null,error:null!=(i=null!=(l=d.delayedBy)?l:null==c?qt:c.message)?i:null,timeout:!0===(null==c?qt:c.timeout),errors:ou(e,t),...!h.hasLog&&{steps:uu(e,
t)},...f.batch&&{batch:s.Z(f.batch)},...f.schedule&&{schedule:f.schedule.id}}},fu=(e,t)=>{let{id:r,queue:n,status:l,rule:i,runs:s}=t;return{id:r,name:Ki(t),queue:n,state:l.type===c?we:l.type,
runs:s,data:iu(e)(t.data),rule:bo(i),timeZone:i.zone,nextRun:ru(e,t.nextAt),lastRun:ru(e,t.lastAt)}},du=(e,t,r,n)=>{let l=Ya(e.tt,t,r,n);l&&e.st(l)},cu=(e,t,r)=>{du(e,t,lu(e,r),()=>hu(e,
r))},pu=(e,t,r)=>{du(e,t,e.Ye.nt(r.seq),()=>fu(e,r))},wu=(e,t,r)=>{var n;null==(n=Ya(e.tt,t,lu(e,r),()=>hu(e,r,v)))||n()},mu=({Ye:e},{stack:t})=>Bt(t&&e.it.lt(t)),yu=e=>{var t,r;let{
group:n}=e.policy;if(n===qt)return e;let l=[...null!=(r=null==(t=e.lines)?qt:t.names)?r:[],bs.group(e.queue,n)];return{...e,lines:{...e.lines,names:l}}},gu=({Ye:e},t)=>{var r,n;return(null!=(n=null==(r=t.lines)?qt:r.names)?n:[]).some(r=>{
var n;return(null!=(n=e.ot(r))?n:t.seq)!==t.seq})},bu=(e,t,r)=>{let n=yu(t);return[n,{type:te,isBehind:gu(e,n),place:r}]},vu=function*({Ye:e,now:t},r,n,l,i){var s,a;let o=null!=(s=l.open)?s:0,
u=r.open+o-n.backlog<=(null!=(a=n.scanAt)?a:-1);if(!i&&!u||e.et(n.scanner))return void(yield[r,{type:Ne,change:l,rows:n}]);let h=e.nextSeq(),f={...n.spec,policy:{priority:Xi,idempotent:!0,
retries:1}},d=Gr(h,{spec:f,createdAt:t,runAt:Math.max(t,r.runAt)},{origin:{batch:{seq:r.seq,id:r.id},role:Ze},attempt:{suspended:!0}});yield[r,{type:Ne,change:{...l,open:o+1},rows:{
...n,scanner:h}}],yield[d,{type:te,isBehind:!1}]},$u=function*(t,r,n){var l;if(!r)return;let{Ye:i,now:s}=t,a=typeof r===e?{steps:[{run:r}],queue:vn,policy:{}}:r,o={spec:{...a,policy:{
...a.policy,priority:null!=(l=a.policy.priority)?l:Xi}},createdAt:s,runAt:s};yield bu(t,Gr(i.nextSeq(),o,{origin:{subject:n}}))},ku=function*(e,r,n,l){if(l.type===te&&n.origin.role!==Ze&&cu(e,
Xe,n),!r)return;let i=_r(r)&&!_r(n);i&&(yield*function*(e,r){let{state:n}=e,l=Lr(r);if(!l||l.as===se)return;let{onSuccess:i,onFailure:s}=r.policy;cu(e,l.as,r),n.throughput=Wr(n.throughput,
qr,l.at,1),yield*$u(e,l.as===p?s:i,r);let a=r.errors[r.errors.length-1];if(l.as===de||!a||s)return;let o=Qt(`${lu(e,r)} failed: ${a.message}`,250);Fr(n,[o,...mu(e,a).slice(0,3)].join(t))}(e,
n)),yield*function*(e,t,r){var n,l,i,s,a;let{Ye:o}=e,u=_r(t)&&null!=(l=null==(n=t.lines)?qt:n.names)?l:[];if(1!==u.length||(null==(i=Zr(t))?qt:i.type)!==re)for(let t of u){if(_r(r)&&(null==(s=r.lines)?qt:s.names.includes(t)))continue;
let n=o.et(o.ot(t));if(!n||(null==(a=Zr(n))?qt:a.type)!==re||gu(e,n))continue;let l=n.policy.group===qt?qt:o.nextSeq();yield[n,{type:ne,place:l}]}}(e,r,n),yield*function*(e,t,r){(_r(r)?r.checkpoint.step!==t.checkpoint.step:!Pr(r))&&(yield*tu(e,
r))}(e,r,n),zr(r)!==zr(n)&&(_r(n)||(yield*function*(e,t){let{subject:r}=t.origin,n=(null==r?qt:r.kind)===Z&&e.Ye.find(r.seq,[es.kept,es.failed]);n&&n.keptFor&&"parent"!==n.keptFor&&(yield[n,
{type:je,keptFor:Pr(n)||Pr(t)?qe:qt}])}(e,n)),i&&(yield*function*({Ye:e},t){var r;let n=null==(r=t.origin.schedule)?qt:r.seq,l=n===qt?qt:e.get(es.schedules,n);if(!(null==l?qt:l.isBusy)||e.ot(bs.schedule(l.seq)))return;
let{as:i,at:s}=Lr(t);yield[l,{type:Fe,last:{as:i,at:s,took:t.startedAt&&s-t.startedAt}}]}(e,n),yield*eu(e,n)),yield*function*(e,t,r,n){let l=e=>Number(zr(r)===e)-Number(zr(t)===e),
i={open:Number(_r(r))-Number(_r(t)),succeeded:l(de),failed:l(p)},s=Er(e.state,r.queue);s.succeeded+=l(de),s.cancelled+=l(se);let a=Object.values(i).some(Boolean)&&zo(e,r);a&&a.rows?yield*((e,
t,r,n,l)=>{var i;let s=t.rows;if(!_r(t)||!Lr(r))return[[t,{type:Ne,change:n}]];if(r.origin.role===Ze){let{open:e=0,failed:t=0}=n;n={failed:t,open:e-s.backlog,total:t-s.backlog},s={
...s,backlog:0,scanAt:qt}}else l&&r.origin.role&&r.data&&(s={...s,cancelled:[...null!=(i=s.cancelled)?i:[],r.data]});return vu(e,t,s,n)})(e,a,r,i,n.type===ie):a&&(yield[a,{type:Ne,
change:i}])}(e,r,n,l))},Mu=(e,t,r)=>{let{Ye:n,now:l}=e;if(t.kind===w){let i=Us(t,r,l),s=n.Ve(((e,t)=>{if(_r(t)||Pr(t))return t;let{result:r,resultLost:n,checkpoint:l}=t,i=l.hasLog?{
...t,summary:Po(e,t),checkpoint:{...l,hasLog:qt}}:t,s=(null!=r?r:n)?zo(e,t):qt;return(null==s?qt:s.keptFor)?{...Zo(i),result:r,resultLost:n,keptFor:s.seq}:Zo(i)})(e,i));return Au(e,
ku(e,s,i,r)),i}if(t.kind===Z){let i=((e,t,r)=>{var n,l;switch(t.type){case Ne:return((e,t,r)=>{var n,l;let{total:i=0,succeeded:s=0,failed:a=0}=t,o={total:e.counts.total+i,succeeded:e.counts.succeeded+s,
failed:e.counts.failed+a},u={...e,counts:o,open:e.open+(null!=(n=t.open)?n:0)},h=e.status.type===c?e.status:qt;if((null==h?qt:h.as)===se)return u;if(u.open>0){let t=e.keptFor===qe?De:e.keptFor;
return{...u,status:{type:pe},keptFor:t}}let f=o.failed>0?p:de;return{...u,status:{type:c,as:f,at:null!=(l=null==h?qt:h.at)?l:r}}})({...e,rows:null!=(n=t.rows)?n:e.rows},t.change,r);
case Oe:return{...e,startedAt:null!=(l=e.startedAt)?l:r};case le:return{...e,runAt:Math.min(e.runAt,r)};case je:return{...e,keptFor:t.keptFor};case ie:return{...e,status:{type:c,as:se,
at:t.at},keptFor:qt}}})(t,r,l);return Au(e,function*(e,t,r){var n;(null==t?qt:t.keptFor)&&!r.keptFor&&Ho(e,r),_r(r)||t&&!_r(t)||((null==(n=Lr(r))?qt:n.as)!==se&&(yield*$u(e,r.onComplete,
r)),yield*eu(e,r))}(e,n.Ve(i),i)),i}let i=((e,t,r)=>{if(t.type===ie)return qo(e,se,r);let n=((e,t,r)=>{var n,l;switch(t.type){case Oe:{let n={...e,...t.terms};return t.firstAt===qt?n:{
...n,startedAt:r,nextAt:t.firstAt,runs:0}}case"fire":return Eo(e,r);case"occupy":return{...e,isBusy:!0};case Fe:return Co({...e,isBusy:qt,last:t.last},null!=(l=null==(n=t.last)?qt:n.at)?l:r);
case Ue:return{...e,status:{type:We}};case Be:return Co({...e,status:{type:"active"}},r)}})(e,t,r);return n.nextAt!==qt||n.isBusy?n:qo(n,we,r)})(t,r,l),s=i.status.type===c;return n.Ve(s?{
...i,data:qt,input:qt}:i),s&&((e,t)=>{var r;if(pu(e,He,t),(null==(r=Lr(t))?qt:r.as)!==we)return;let n={owner:t.fingerprint,until:e.now+jo};e.Ye.reservations.add(Uo(t.id),n)})(e,i),
i},Au=(e,t)=>{for(let[r,n]of t)Mu(e,r,n)},Su=[Ke,p,Ye],Tu=({errors:e})=>e.some(({trimmed:e})=>!e),Du=(e,t)=>(null!=e?e:0)+t||qt,Nu=(e,t,r)=>{var n;let l=Ss(t);l===es.schedules&&(e.schedules+=r);
let i=Su.find(e=>es[e]===l);if(i){let n=e.retention[i],l=Qi(t).reduce((e,t)=>e+t.raw,0);n.count+=r,n.bytes+=r*(JSON.stringify(ea(t)).length+l)}if(t.kind!==w)return;let s=zr(t);if(s===de||s===se)return;
let a=Er(e,t.queue);a[s]+=r,s===p&&(Tu(t)||t.origin.schedule)&&(e.trimmable=Du(e.trimmable,r)),"room"===(null==(n=Zr(t))?qt:n.type)&&(e.lackingRoom=Du(e.lackingRoom,r)),t.attempt.suspended&&s===y&&(a.suspended=a.suspended.filter(e=>e!==t.seq),
r>0&&a.suspended.push(t.seq))},Ou=e=>e.reduce((e,{text:t})=>e+Pi({bytes:t.length}),0),ju=(e,t)=>{let r=new Map(e);for(let[e,n]of t)null===n?r.delete(e):r.set(e,n);return[...r].sort(([e],
[t])=>e<t?-1:1)},qu=(e,t,r={})=>{var n;let{ye:l}=e,i=(({ye:e},{also:t=[],only:r})=>{var n;let l=new Map((null!=r?r:t).map(e=>[e,[]]));for(let t of e.buffer.values()){let i=e.pages[e.ae(t[0])];
l.has(i)||r||l.set(i,[]),null==(n=l.get(i))||n.push(t)}return[...l].map(([e,t])=>({page:e,ut:t,bytes:ni(t)})).sort((e,t)=>t.bytes-e.bytes)})(e,r),s=new Set(i.map(({page:e})=>e)),a=i.reduce((e,
{bytes:t})=>e+t,0),o=0;for(let{page:r,ut:u,bytes:h}of i){if(a<=t)break;let i=r?l.pages.indexOf(r):0,f=ju(r?l.load(r):[],u),d=e=>f.length>0&&e!==qt&&e.raw<12288&&!e.file&&!s.has(e),
c=d(l.pages[i-1])?i-1:i,p=l.pages.slice(c,i+(d(l.pages[i+1])?2:1)),w=r?p.flatMap(e=>e===r?f:l.load(e)):f,m=ba(w,()=>819200),y=e.fe.folder?qt:m.map(e=>va(e)),g=Ou(null!=(n=null==y?qt:y.flat())?n:[]);
if(g>0&&!e.ve(g)){o+=Math.max(0,g-p.reduce((e,t)=>e+Pi(t),0));continue}l.pages.splice(c,p.length);for(let t of p)e.Me(t);let b=c;m.forEach((t,r)=>{let n=xu(e,t,null==y?qt:y[r]);l.pages.splice(b,
0,...n),b+=n.length});for(let[e]of u)l.buffer.delete(e);s.delete(r),a-=h}return o},xu=(e,t,r=va(t))=>{let n=e.$e(Ou(r));return(n?[$a(t)]:r).map(t=>{var r,l;let i=e.ke(t.text,t.raw,
n);return e.add(i),e.de.set(i.ref.id,t.entries),{...i.ref,first:null!=(l=null==(r=t.entries[0])?qt:r[0])?l:""}})},Eu={level:0,ht:1/0},Cu={count:500,bytes:204800},Ru=1024,Ju=({level:e,
ht:t},r,{isNewWork:n,isDivisible:l})=>r.ee&&l&&t>1&&e>0?{level:e,ht:Math.min(256,t/4)}:e<(n?1:4)?{level:e+1,ht:t}:qt,Fu=({retention:{history:e,failed:t,kept:r},trimmable:n})=>{let l=n?t.bytes*n/t.count:0;
return{history:e.bytes,errors:l,results:r.bytes}},Uu=(e,{level:t},r)=>{if(0===t)return;if(t>=3&&e.results>0)return 4;let n=(r.ee?e.history:0)+e.errors+e.results,l=r.ee||n>=r.V-r.free;
return n>0&&l?2:qt},Wu=e=>{let{fe:t,space:r}=e;return t.folder?1/0:r.le-e.usage().properties},Bu=e=>Wu(e)<1e5,Iu=e=>Wi(JSON.stringify(fa(e.map(e=>null!=e?e:null))),ye).length,Lu=e=>{
if(!(Wu(e)>=1e4))return{type:ue,bytes:1e4}},_u=(e,t)=>{var r;if(Math.max(t,1.5*(null!=(r=e.attempt.room)?r:0))<Ma)return{type:ue,bytes:t};let n=`What this job hands on needs ${er(t)}, and the store would be full before that. Hand on less at a time, or configure "overflow".`;
return{type:ee,message:n,final:!0}},Pu='enqueue fewer at a time, pass row numbers instead of rows, or configure "overflow".',Gu="unfinished jobs. Wait for them to finish",zu="failed jobs, which are kept for 30 days. Retry or cancel them",
Zu={[es.failed]:zu,[us.failed]:zu,[es.schedules]:"schedules. Cancel some",[es.kept]:"results that are kept for a batch. Wait for it to finish",[es.log]:"the steps of workflows. Wait for them to finish",
[os]:'ids and keys that "uniqueFor" keeps taken. Shorten that time'},Xu=(e,t)=>{let{space:r,be:n}=t,l=r.se?` Other properties take ${er(r.te)} of it; delete some of those.`:"",i=n>r.ne/2?`Most of what JobBroker stores is ${(({
ye:e,ue:t})=>{var r,n;let{retention:l,queues:i}=t.state,s=l.failed.count>0&&i.every(e=>e.waiting+e.delayed===0),a=new Map([[s?zu:Gu,t.attached.properties]]);for(let t of e.pages){let e=null!=(r=Zu[t.first.slice(0,
2)])?r:Gu;a.set(e,(null!=(n=a.get(e))?n:0)+Pi(t))}return[...a].reduce((e,t)=>t[1]>e[1]?t:e)[0]})(t)},`:"To mend it,";return new zt(ge,`${e.message} Nothing was stored.${l} ${i} ${Pu}`)},
Hu=(e,t,r)=>{e.st(()=>Ha(e.tt,ee,t,r))},Ku=30*pr,Yu=(e,t)=>{let{Ye:r}=e;if(r.remove(t),t.kind===Z)return Ho(e,t);Au(e,tu(e,t));let{subject:n}=t.origin,l=(null==n?qt:n.kind)===Z&&r.find(n.seq,
[es.kept]);l&&l.keptFor===qe&&Mu(e,l,{type:je,keptFor:qt})},Qu=({reservations:e,state:t,now:r})=>{var n;return e.Xe()||(null!=(n=t.timers.failed)?n:1/0)<=r-Ku},Vu=(e,t)=>{let r=Math.min(e.ft.ht,
500);return Qu(e.Ye)||e.state.retention.history.count>0||((e,t)=>{let{Ye:r,state:n}=e,l=new Map,[i,s]=[0,0];for(let a of n.trimmable?r.scan(es.failed):[]){if(a.kind!==w)continue;Tu(a)&&(Mu(e,
a,{type:"trimErrors"}),i++);let{schedule:r}=a.origin,n=r&&l.get(r.seq);if(r&&l.set(r.seq,a),n&&(Yu(e,n),s++),i+s>=t)break}if(n.failedDropped+=s,s>0){let t=Vt(s,"older failed firing");
Hu(e,`Dropped ${t} of schedules for lack of space.`)}return i+s})(e,r)>0||((e,t,r)=>{let{Ye:n}=e,l=0;for(let i of n.scan(es.kept)){if(i.kind!==w||i.keptFor===qt)continue;let s=n.find(i.keptFor,
Go);if(4===r||(null==s?qt:s.keptFor)===qe)return s?Mu(e,s,{type:je,keptFor:qt}):n.remove(i),1;if(i.data&&(n.Ve({...i,data:qt}),++l>=t))break}return l})(e,r,t)>0},eh=(e,t,r)=>{for(let n of e.Ye.Qe(t)){
if(n.state!==pe||n.child===qt)continue;let t=e.Ye.find(n.child,[es.pending,...Go]);t?_r(t)||Au(e,eu(e,t)):Au(e,Vo(e,n,{error:{name:ze,message:r}}))}},th=[os,"r/"],rh=e=>{let{ue:t,ye:r}=e.rt,
n=[...r.keys("")].filter(e=>!th.includes(e.slice(0,2))),l=new Map(n.map(e=>[e,r.get(e)])),i=n.filter(e=>!r.buffer.has(e)),s=((e,t)=>{let r=new Map,{history:n,failed:l,kept:i,...s}=es;
for(let a of[...Object.values(s),l,i,n])for(let[n,l]of e)n.startsWith(a)&&r.set(ps(n),ta(l,ps(n),t));return r})(l,e.now);for(let[t,n]of l)t.startsWith(ns)&&e.it.Y(n.text),r.remove(t);
(e=>{let{retention:t,timers:r,schedules:n,trimmable:l,lackingRoom:i}={nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},
kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],throughput:[],wake:{}};Object.assign(e,{retention:t,timers:r,schedules:n,trimmable:l,lackingRoom:i});for(let t of e.queues)Object.assign(t,
{waiting:0,delayed:0,blocked:0,failed:0,suspended:[]})})(t.state),t.attached=Ta;for(let t of s.values())e.Ve(t);e.reservations.Ke();for(let e of i)JSON.stringify(r.get(e))===JSON.stringify(l.get(e))&&r.buffer.delete(e);
return{seqs:new Set(s.keys()),oldKeys:n}},nh=(e,t)=>{let{ue:r}=e.rt,n=r.migrating===me;n&&(e=>{var t;let{rt:r}=e;rh(e),e.dt(),qu(r,-1,{only:r.ye.pages.filter(e=>0===r.ye.load(e).length)});
for(let r of[...e.scan(es.history)]){if(r.kind!==X||(null==(t=Lr(r))?qt:t.as)!==we)continue;let n={owner:r.fingerprint,until:e.now+jo};e.reservations.add(Uo(r.id),n)}})(e);let l=(({
rt:{ye:e},reservations:t,now:r},n)=>{let l=0;for(let i of e.keys("r/")){if(l++>=n)return!1;let{key:s,holder:a,until:o}=e.get(i),u=s===Fo(a);o>r&&t.add(s,{until:o,holder:u?qt:a}),e.remove(i)}return!0})(e,
n?0:Math.min(t,1e3));return r.migrating=l?qt:"reservations",l},lh=class{constructor(e){this.ye=e,this.ct=new Map,this.keys=new Map}Y(e){var t;let r=null!=(t=this.keys.get(e))?t:Oi(e).slice(0,
8);return this.keys.set(e,r),this.ct.set(r,e),r}lt(e){var t,r;return null!=(r=this.ct.get(e))?r:null==(t=this.ye.get(ns+e))?qt:t.text}Te(e,t){var r,n;let l=this.ye.get(ns+e),i=null!=(r=null==l?qt:l.text)?r:this.ct.get(e);
if(i===qt)return;this.ct.set(e,i);let s=(null!=(n=null==l?qt:l.holders)?n:0)+t;s<=0?this.ye.remove(ns+e):this.ye[l?"update":"insert"](ns+e,{text:i,holders:s})}},ih=new Map(Object.entries(us).map(([e,
t])=>[t,e])),sh=class{constructor(e){this.rt=e,this.pt=0,this.ct=new Map,this.wt=new Set,this.state=e.ue.state,this.ye=e.ye,this.now=Math.max(Date.now(),this.state.clock),this.it=new lh(this.ye),
this.reservations=new Ro(this.ye,this.state,this.now)}nextSeq(){return this.state.nextSeq++}nt(e){return`${this.rt.ue.tag}-${e}`}Z(e){var t;return null!=(t=e.id)?t:this.nt(e.seq)}get(e,
t){let r=this.ye.get(fs(e,t));if(!r)return;let n=ta(r,t,this.now);return this.ct.set(t,n),n}et(e){return e===qt?qt:this.get(es.pending,e)}find(e,t){for(let r of t){let t=this.isEmpty(r)?qt:this.get(r,
e);if(t)return t}}mt(e,t,r){let n=[...this.ye.keys(ks(e,t))].flatMap(e=>{var t;let n=r.find(t=>Ms(e).startsWith(t));return null!=(t=n&&this.get(n,ps(e)))?t:[]}),l=Number(t.slice(this.rt.ue.tag.length+1)),
i=e===V&&Number.isInteger(l)&&t===this.nt(l)?this.find(l,r):qt;return(i?[i,...n]:n).sort((e,t)=>e.seq-t.seq)}*scan(e,{after:t=0,reverse:r=!1}={}){if(!this.isEmpty(e))for(let n of this.ye.keys(e,
{from:fs(e,t+1),reverse:r}))yield this.get(e,ps(n))}Qe(e){return e.checkpoint.hasLog?[...this.scan(ds(e.seq))]:[]}*seqs(e,t){for(let r of this.ye.keys(e,{count:t}))yield ps(r)}ot(e){
let[t]=this.seqs(vs(e));return t}*yt(e,t=this.now){for(let r of this.gt(e,t))yield ps(r)}Ve(e){let t=this.ct.get(e.seq);return t||this.pt++,this.replace(t,e),this.ct.set(e.seq,e),t}remove(e){
this.replace(this.ct.get(e.seq),qt),this.ct.delete(e.seq)}dt(){for(let e of this.gt(g,this.now)){let t=ys(e),r=Er(this.state,gs(t));this.bt(e),this.index(t),r.delayed--,r.waiting++,
this.state.clock=this.now}}vt(){for(let e of this.wt){let[t]=this.ye.keys(us[e]);this.state.timers[e]=t===qt?qt:ws(t)}this.wt.clear()}isEmpty(e){let{failed:t,kept:r}=this.state.retention;
return e===es.failed&&!t.count||e===es.kept&&!r.count}*gt(e,t){var r;if(!((null!=(r=this.state.timers[e])?r:1/0)>t))for(let r of this.ye.keys(us[e])){if(ws(r)>t)return;yield r}}replace(e,
t){this.state.clock=this.now;let r=e&&Ts(e),n=t&&Ts(t);r&&r!==n&&this.ye.remove(r),n&&this.ye[r===n?"update":"insert"](n,ea(t));let l=Cs(e),i=Cs(t);for(let e of l)i.includes(e)||this.bt(e);
for(let e of i)l.includes(e)||this.index(e);e&&Nu(this.state,e,-1),t&&Nu(this.state,t,1);for(let e of Qi(t))this.rt.Te(e,1);for(let t of Qi(e))this.rt.Te(t,-1);let[s,a]=[Vi(e),Vi(t)];
if(s.join()!==a.join()){for(let e of a)this.it.Te(e,1);for(let e of s)this.it.Te(e,-1)}}index(e){var t;this.ye.insert(e,0);let r=ih.get(e.slice(0,2));r&&(this.state.timers[r]=Math.min(null!=(t=this.state.timers[r])?t:1/0,
ws(e)))}bt(e){this.ye.remove(e);let t=ih.get(e.slice(0,2));t&&ws(e)===this.state.timers[t]&&this.wt.add(t)}},ah=1e6,oh=e=>{try{return e()}catch(e){if(Zt(e,G))return;throw e}},uh=(e,
t)=>{let r=e.filter(e=>!t.has(ps(e))),n=r.filter(e=>e.startsWith(is)),l=new Map(n.map(e=>[ps(e),As(e)]));return r.map(e=>e.startsWith(us.delayed)?ys(e):e).filter(e=>e.startsWith(as)).map(e=>({
seq:ps(e),queue:gs(e),id:l.get(ps(e))}))},hh=3*dr,fh=2*dr,dh=20*pr,ch=3*dr,ph=90*dr,wh={consumer:cr,workspace:5*cr},mh=ph-5*dr,yh=3*cr,gh=e=>e!==qt&&V in e,bh=({at:e,every:t=0})=>e+t,
vh=(e,t)=>e!==qt&&t>bh(e)+fh,$h=(e,t)=>Qa.filter(r=>vh(e[r],t)),kh=({wake:e,runtime:t},r)=>{var n,l;let[i=0]=null!=(n=t[t.length-1])?n:[];return $h(e,r).length>0||(null!=(l=e.lateAt)?l:0)>i},
Mh=(e,t)=>kh(e,t)&&jn(e,t)>=mh,Ah=(e,t,r)=>{var n;let l=En(e,t,r);if(l>r)return l;let i=null==(n=e.runtime.find(([e])=>e>r-pr))?qt:n[0];return i!==qt&&Mh(e,r)?i+pr:qt},Sh=(e,t)=>{var r;
let n=t-(null!=(r=e.wake.lateAt)?r:0)<yh;return $h(e.wake,t).length>0&&!(n&&Mh(e,t))},Th=(e,{dailyRuntime:t=0},r)=>{let n=wh[t>ph?"workspace":"consumer"];return jn(e,r)+qn(e,r)>n},
Dh=({queues:e},t)=>e.some(({servedAt:e=0})=>t-e<ch),Nh=({remade:e=0})=>e>=3,Oh=(e,t,r)=>{var n;let{leases:l,wake:i,stalled:s}=e,a=i.ticker&&Nh(i)&&Dh(e,r);return(l.length>0||a)&&!Th(e,
t,r)?Math.max(r,null!=(n=null==s?qt:s.until)?n:0):((e,t,r)=>{var n,l;let i=Cn(e).filter(({name:t})=>0===Ar(e,t).length),s=Fn([...Rn(i,t,r),Jn(e)]),a=Fn([s&&Math.max(s,En(e,t,r)),e.unreported&&r,
...e.leases.map(({expiresAt:e})=>e)]);return a&&Math.max(a,null!=(l=null==(n=e.stalled)?qt:n.until)?l:0)})(e,t,r)},jh=Ve,qh=6*cr,xh=({tt:{Be:e},state:t,now:r})=>{var n,l;let i=Cn(t).map(n=>{
var l;let i=Tn(t,n.name,e)>0&&0!==(null==(l=Dn(t,n.name,e))?qt:l.count),s=n.waiting>Nr(Ar(t,n.name));return i&&s?On(n,e,r):qt}),s=Math.max(r,null!=(l=null==(n=t.stalled)?qt:n.until)?l:0),
a=Fn(t.leases.map(({expiresAt:e})=>e+1));return[...i,Jn(t),a].map(e=>e===qt||e===1/0?qt:Math.max(e,s))},Eh=e=>Fn(xh(e)),Ch=e=>{e.st(()=>{let{watchedUntil:t=0}=e.state,r={writtenAt:Date.now(),
workAt:Eh(e),watchedUntil:t};e.store.Fe(jh,JSON.stringify(r))})},Rh=({ue:e,ye:t})=>0===e.attached.raw?[]:[...t.keys(rs)].map(e=>t.get(e).blob),Jh=(e,t)=>{var r;let{ue:n,ye:l,he:i,ce:s,
dropped:a}=t,o=Rh(t),u=[...l.pages,...o,...[...s.values()].map(({ref:e})=>e)],h=new Set([...u,...a].flatMap(t=>e.fe.z(t))),f=e.keys();for(let t of f)e.fe.Z(t)===qt||h.has(t)||e.fe.K(t);
null===i||f.includes(e.qe)||e.Ue(n.tag);let d=new Set(u.map(e=>e.file));null==(r=e.fe.folder)||r.removeAll(e=>e.startsWith(Gi(n.tag))&&!d.has(e))},Fh=({ue:e,ye:t,ce:r})=>{let n=e.attached.files>0||t.pages.some(e=>e.file)||r.size>0?e.folder:qt;
return{...e,pages:t.pages,buffer:[...t.buffer.values()],folder:n}},Uh=e=>{let t=Wi(JSON.stringify(e),P);return ri(t)<=8680?t:Wi(JSON.stringify((e=>{let t=[...e.buffer].sort(([e],[t])=>e<t?-1:1);
return{...e,buffer:pa(t.map(([e,...t])=>[e,t]))}})(e)),ye)},Wh=(e,t,r)=>{let n=Zt(e,L)?ki(()=>t.Re()):qt,l=r.pe+Pi({bytes:Li});return!n||n.ours+n.others+l<=ka?e:(t.space.te=n.others,
ki(()=>Jh(t,t.open())),new Sa(l,ka-n.others-r.be,!0))},Bh=(e,{dropped:t})=>{for(let r of t)e.fe.remove(r)},Ih=({fetcher:e},t,r,n={})=>{let l=et;return e.fetch(t,{method:"post",contentType:l,
payload:r,headers:n,muteHttpExceptions:!0})},Lh=(e,t,r=[])=>{var n,l;let{Ye:i,state:s,now:a}=e,{Be:o}=e.tt,u=Ar(s,t.name),h=new Set([...u.flatMap(Sr),...r]),f=null!=(l=null==(n=o.queues.get(t.name))?qt:n.concurrency)?l:1,
d=Dn(s,t.name,o),c=t.suspended.filter(e=>!h.has(e)),p=Math.max(0,t.waiting-Nr(u)-r.length);return{queue:t,concurrency:f,room:Tn(s,t.name,o),$t:d,kt:e=>Math.min(p,Nn(t,d,a,e)+c.length),
*jobs(){let e=Nn(t,d,a)>0,r=new Set(u.flatMap(e=>{var t;return null!=(t=e.heldGroups)?t:[]}));for(let n of e?i.seqs(ms(t.name),t.waiting):c){let e=h.has(n)?qt:i.et(n);e&&!r.has(e.policy.group)&&(yield e)}}}},
_h=({tt:{Be:e},state:t,now:r},n,l)=>(l||En(t,e,r)<=r)&&Cn(t).includes(n)&&On(n,e,r)<=r,Ph=(e,t=!1)=>e.state.queues.filter(r=>r.waiting>0&&_h(e,r,t)).map(t=>Lh(e,t)).filter(e=>e.kt(0)>0),
Gh=3e4,zh=({tt:e},t,r)=>{return(null==r?qt:r.busy)!==qt||e.Be.fetcher!==qt&&Kt(null==(n=Ba(e,Xr(t).run))?qt:n.run).startsWith("Async");var n},Zh=e=>{var t,r;let[n,l,i,s]=[0,0,0,0];
for(let a of Ph(e)){let[o]=a.jobs();if(!o)continue;let u=dn(e.state.timings,o),h=mn(o,u);if(h===qt&&zh(e,o,u))continue;let f=a.kt((null!=(r=null==(t=a.$t)?qt:t.per)?r:dr)<dr?dr:0),
d=h===qt?Math.min(f,4-s)*Gh:f*h,c=e=>Math.ceil(e/wn(u)),p=Math.min(c(Math.min(a.concurrency,f)),Math.ceil(d/Gh)),w=Math.max(0,Math.min(p,c(a.room)));n+=d,l+=p,i+=w,h===qt&&(s+=w)}let a=Math.floor(n/Gh);
return{busy:Math.min(l,a),startable:Math.min(i,a)}},Xh=(e,t)=>{let{tt:r,state:n,now:l}=e;if(r.Be.cloudTasks)return 0;let{busy:i,startable:s}=Zh(e),{extras:a=[],predecessor:o}=n.wake,
u=8-Number(o!==qt);if(Th(n,r.Be,l)){let e=a.filter(({every:e})=>!e).length;return Math.min(u,Math.max(e,s-Number(0===n.leases.length)))}return t?Math.max(0,Math.min(a.length,i-1)):Math.max(a.length,
Math.min(u,s-1))},Hh=29*pr,Kh=5*dr,Yh=e=>{var t;return null!=(t=e.tasks)?t:e.tasks={secret:xi(),sent:0,pending:[]}},Qh=({secret:e},t)=>JSON.stringify({jobBrokerWakeUp:t,signature:Ei(String(t),
e)}),Vh=(e,t,r,n)=>{let l=Qh(t,r);((e,t,r,n)=>{let l={name:`${e.queue}/tasks/${t}`,scheduleTime:new Date(r).toISOString(),dispatchDeadline:"420s",httpRequest:{url:e.webAppUrl,httpMethod:"POST",
headers:{"Content-Type":et},body:Utilities.base64Encode(n)}},i=`https://cloudtasks.googleapis.com/v2/${e.queue}/tasks`;$i("Creating a task",()=>{let t={Authorization:`Bearer ${ScriptApp.getOAuthToken()}`},
r=Ih(e,i,JSON.stringify({task:l}),t),n=r.getResponseCode();if(200===n||409===n)return;let s=`Cloud Tasks answered ${n}: ${Qt(r.getContentText(),300)}`;throw 429===n||n>=500?new Error(s):new zt(L,
s)},[100])})(e,Oi(l),n,l)},ef=(e,t,r=!1)=>{let n=Math.min(9,20-e.state.leases.length);return Ph(e).some(({room:e})=>e>0)?t!==Ve?Math.min(n,1):Math.min(n,Math.max(Zh(e).startable,r?1:0)):0},
tf=[...[1,5,10,15,30].map(e=>e*dr),...[1,2,4,6,8,12].map(e=>e*cr)],rf=[50],nf=(e,t)=>{let r=ScriptApp.newTrigger(e).timeBased();return t.every?t.every<cr?r.everyMinutes(t.every/dr):r.everyHours(t.every/cr):r.after(Math.max(1,
t.at-Date.now())),r.create().getUniqueId()},lf=()=>{let e=e=>({id:e.getUniqueId(),clockHandler:e.getEventType()===ScriptApp.EventType.CLOCK?e.getHandlerFunction():qt,remove:()=>$i("Deleting a trigger",
()=>ScriptApp.deleteTrigger(e),rf)});return $i("Listing triggers",()=>ScriptApp.getProjectTriggers().map(e),rf)},sf=(e,t)=>Ua(e,t).open().ue.state,af=({tt:e,state:t},r)=>r===Me||t.owner!==qt&&t.owner===sf(e,
Me).ownerToken,of="triggers",uf=class{constructor(e,t,r){var n;this.Mt=e,this.scope=t,this.handler=r,this.pt=[],this.At=[],this.St=!1,this.Tt=!1;let{wake:l}=e.state;this.mt=to(l),this.retired=null!=(n=l.retired)?n:[],
this.Dt=[r,l.handler]}Nt(){let e=lf();this.At=this.Ot(e);let t=[...this.retired,...this.At];this.retired=t.filter(t=>e.some(e=>e.id===t)),this.Q=e,this.St=!1}jt({id:e}){return this.Q!==qt&&!this.Q.some(t=>t.id===e)}count(){
var e;let t=(null!=(e=this.Q)?e:[]).map(({id:e})=>e);return new Set([...t,...this.pt]).size}qt(){var e;let t=[...this.mt,...this.retired];return this.pt.length+(null!=(e=this.Q)?e:[]).filter(({
id:e})=>t.includes(e)).length}xt(){var e;let t=null==(e=this.Q)?qt:e.filter(({clockHandler:e})=>e);return this.count()>=20||1===(null==t?qt:t.length)&&0===this.pt.length}Et(e){this.retired=[...this.retired,
...e],this.Tt||(this.Tt=e.length>0)}Ct(){var e;let{store:r,Ye:n}=this.Mt,{ue:l}=n.rt;if(l.triggerNote)return;let i={theirs:this.Rt(null!=(e=this.Q)?e:[]),owner:this.Mt.state.owner};
((e,r,n)=>{let{ue:l,he:i}=r;r.we=!0;let s=null===i?Ea(l.tag):Ii(i,"The root").value,a="spill"in s?Wi(JSON.stringify({...s,triggerNote:n}),P):Uh({...Ca(s),triggerNote:n});try{e.We(a+t.repeat(Math.max(0,
ri(null!=i?i:"")-ri(a))))}catch(t){throw Wh(t,e,r)}})(r,n.rt,i),l.triggerNote=i}create(e,t){return $i(tt,()=>{let t=this.St;t&&this.Nt();for(let e of this.At)this.Jt(e);if(t||this.qt()>=11)for(let e of this.retired)ki(()=>this.Jt(e));
this.St=!0;let r=nf(this.handler,e);return this.St=!1,this.pt.push(r),{...e,id:r}},t)}Jt(e){var t,r,n;null==(r=null==(t=this.Q)?qt:t.find(t=>t.id===e))||r.remove(),this.Q=null==(n=this.Q)?qt:n.filter(t=>t.id!==e)}Ft(){
this.St&&ki(()=>this.Nt()),this.Q&&!this.St&&delete this.Mt.Ye.rt.ue.triggerNote}Ut(){(0!==this.pt.length||this.St)&&ki(()=>{let e=lf(),t=[...this.pt,...this.Ot(e)];for(let r of e)t.includes(r.id)&&r.remove()})}finish({
isTidy:e,renewsCopy:t}){var r,n;let{store:l,state:i}=this.Mt,s=to(i.wake);(Va(i.wake).some(({id:e,every:t})=>t&&this.pt.includes(e))||t&&s.length>0)&&l.Fe(of,s.join());let a=e||s.length>0?1/0:null!=(r=i.lastSweeps)?r:0,
o=this.retired.slice(a<=3?1/0:Number(a<=12));0!==o.length&&(null!=(n=this.Q)?n:this.Tt)&&ki(()=>{null!=this.Q||(this.Q=lf());for(let e of o)this.Jt(e)})}Rt(e){let t=[...this.mt,...this.pt,
...this.retired];return e.filter(({id:e,clockHandler:r})=>r&&this.Dt.includes(r)&&!t.includes(e)).map(({id:e})=>e)}Ot(e){let{ue:t,he:r}=this.Mt.Ye.rt,n=this.Rt(e).filter(e=>{var r;
return!(null==(r=t.triggerNote)?qt:r.theirs.includes(e))});if(0===n.length)return[];if(t.triggerNote){let e=(({tt:e,state:t},r)=>{if(r===Me&&t.ownerToken===qt)return()=>!1;if(!e.Be.sharedStore)return()=>!0;
let n=to(sf(e,r===Me?ke:Me).wake);return e=>n.includes(e)})(this.Mt,this.scope);return n.filter(t=>!e(t))}let l=null===r?ki(()=>this.Mt.store.Je(of)):null;return n.filter(e=>null==l?qt:l.split(",").includes(e))}},
hf=30*dr,ff=[100,400],df=({scope:e,install:r},n)=>{let l="If all 20 triggers are in use, delete some.",i=(...e)=>new zt("NO_WAKE_UP",e.join(t));return r!==qt?i("Nothing was installed.",
n,"Call install() from a menu or the editor. An add-on needs install({ every: '1h' }), and uninstall() before it changes that period.",l):i("Nothing was stored: no wake-up would run it.",
n,e===ke?"The account that should run the jobs must call JobBroker.install().":`A simple trigger or an add-on cannot create triggers: call JobBroker.install() once from a menu or the editor. ${l}`)},
cf=class{constructor(e,t){var r;this.Mt=e,this.Wt=t;let{tt:n,state:l,now:i}=e;this.wake=l.wake,this.handler=null!=(r=t.triggerFunction)?r:_a(n),this.Bt=Oh(l,n.Be,i),this.It=Th(l,n.Be,
i),this.Lt=Sh(l,i)?$h(l.wake,i):[],this.ut=new uf(e,t.scope,this.handler)}run(){var e,t,r;let{Mt:n,Wt:l,wake:i,ut:s,Bt:a}=this,o=()=>af(n,l.scope),u=null!=(e=l._t)?e:n.Ye.rt.ue.triggerNote,
h=l.Pt||u&&o();h&&ki(()=>s.Nt());let f=this.ze(),d=this.plan(f),c=this.extras(d),p=Qa.every(e=>d[e]===i[e])&&c.kept.length===(null!=(r=null==(t=i.extras)?qt:t.length)?r:0)&&0===c.lacking;
if(!h&&p)return;let w=e=>{var t;return f[e]&&(null!=(t=f[e].every)?t:f[e].at<=Math.max(null!=a?a:0,n.now))},m=l.purpose===te&&a!==qt&&!Qa.some(w);if(!h&&l.purpose!==Ve&&!o()){if(m)throw df(l,
rt);return}let{made:y,failure:g}=this.Gt(d,f),b=l.install!==qt&&!y.standing,v=!Qa.some(e=>y[e]&&(y[e]!==f[e]||w(e)));if(g!==qt&&(b||m&&v))throw s.Ut(),df(l,g);if(this.zt(f,g),g!==qt)for(let e of Qa)null!=y[e]||(y[e]=i[e]);
let $=g===qt?this.Zt(c.lacking):[];this.Ve(y,[...c.kept,...$],g)}Xt(e){return e!==qt&&this.wake.handler===this.handler&&!this.ut.jt(e)}ze(){let e=Qa.filter(e=>this.Xt(this.wake[e])&&!this.Lt.includes(e));
return Object.fromEntries(e.map(e=>[e,this.wake[e]]))}plan(e){var t,r,n;let{wake:l,Bt:i,It:s}=this,{now:a}=this.Mt,{install:o,Pt:u}=this.Wt;if(e.ticker&&a<(null!=(t=l.restUntil)?t:0)&&i!==qt&&o===qt)return e;
let h=null!=o?o:null==(r=l.standing)?qt:r.every,f=h===(null==(n=e.standing)?qt:n.every)?e.standing:{at:a,every:h};return((e,t,r,{slowDown:n=!1,It:l=!1})=>{let{standing:i,backstop:s,
ticker:a,alarm:o}=e;if(t===qt||(null==i?qt:i.every)===dr)return{standing:i};let u=i?{standing:i}:{backstop:null!=s?s:{at:r,every:cr}},h={at:Math.min(Math.max(t,r),r+dh)};if(l)return o&&o.at<=Math.max(t,
r)?{...u,alarm:o}:t===1/0?u:{...u,alarm:h};let f=n&&t-r>hh,d=!a||f;return d&&o&&o.at>r&&o.at<=t?{...u,alarm:o}:d&&t===1/0?u:f?{...u,alarm:h}:{...u,ticker:null!=a?a:{at:r,every:dr},
alarm:o}})({...e,standing:f},i,a,{slowDown:u,It:s})}extras(e){var t,r,n;let{wake:l,It:i}=this,{tt:s,now:a}=this.Mt,o=i?this.Bt!==qt:null!=(t=e.ticker)?t:e.standing,u=o?(null!=(r=l.extras)?r:[]).filter(e=>{
return this.Xt(e)&&((t=e).every?!i:!vh(t,a-tn));var t}):[],h=o?null!=(n=this.Wt.extras)?n:u.length:0,f=s.Ht||s.Kt?0:Math.max(0,Math.min(3,h-u.length));return{kept:u.slice(0,h),lacking:f}}ke(){
try{this.ut.Q||this.ut.Nt()}catch(e){return Xt(e)}this.ut.Ct()}Gt(e,t){var r;let{tt:n}=this.Mt,{install:l,purpose:i}=this.Wt,s=Qa.filter(t=>e[t]&&!gh(e[t])),a={};for(let t of Qa)gh(e[t])&&(a[t]=e[t]);
if(0===s.length)return{made:a};let o=t.standing!==qt&&l===qt,u=null!=(r=o?n.Kt:qt)?r:this.ke();for(let r of u===qt?s:[]){let n=u!==qt||o&&i!==Ve;try{a[r]=this.create(r,e,t,n?[]:ff)}catch(e){
null!=u||(u=Xt(e))}}return u!==qt&&(n.Kt=u),{made:a,failure:u}}create(e,t,r,n){let{ut:l,wake:i}=this,s=t[e];try{return l.create(s,n)}catch(n){let{backstop:a}=r;if(e===Se&&a&&a.every===s.every&&l.xt())return a;
let o=(e===Se||e===Te?[Se,Te]:[e]).filter(e=>"alarm"===e&&r.ticker?t.alarm!==r.alarm:!r[e]).flatMap(e=>{var t;return null!=(t=i[e])?t:[]});if(!o[0]||!l.xt()||l.jt(o[0]))throw n;return l.Jt(o[0].id),
l.create(s,ff)}}Zt(e){let{Mt:t,ut:r}=this,n=[],l={at:t.now,every:this.It?qt:dr},i=()=>n.length<e&&r.qt()<12;return e>0&&this.ke()===qt&&ki(()=>{for(;i()&&r.count()<16;)n.push(r.create(l,
[]))}),i()&&(t.tt.Ht=!0),n}zt(e,t){if(t!==qt)e.standing||Hu(this.Mt,`Jobs may start late. ${t}`);else if(Qa.some(t=>this.wake[t]&&!e[t])&&this.Bt!==qt){let e="If this recurs, run JobBroker.doctor(globalThis).";
Hu(this.Mt,`A trigger was deleted, disabled or overdue. It has been replaced. ${e}`)}}Yt(e){var t;let{wake:r,Wt:n}=this,l=e.standing?Se:Te,i=n.purpose===Ve&&this.Lt.includes(l)&&e[l]!==r[l],
s=[r.predecessor,i?r[l]:qt].find(e=>this.Xt(e));return(null==s?qt:s.every)===(null==(t=e[l])?qt:t.every)?s:qt}Qt(e){var t;let{wake:r,Mt:n}=this;return r.ticker?e.ticker||!Nh(r)?r.remade:qt:e.ticker&&this.Wt.purpose!==Ve?Dh(n.state,
n.now)?(null!=(t=r.remade)?t:0)+1:qt:r.remade}Ve(e,t,r){let{wake:n,ut:l,Mt:i}=this,s={...e,extras:t.length>0?t:qt,predecessor:this.Yt(e),remade:this.Qt(e)},a=to(s);if(a.length>0){let t=Qa.some(t=>e[t]&&e[t]===n[t]);
s.handler=t?n.handler:this.handler,s.restUntil=r===qt?n.restUntil:i.now+hf,s.lateAt=this.Lt.length>0?i.now:n.lateAt}l.Ft(),l.Et(to(n).filter(e=>!a.includes(e))),s.retired=l.retired.length>0?l.retired:qt,
i.state.wake=s}},pf=3*cr,wf=({tt:e,store:t,Ye:r},n)=>{try{return n(t,r.rt),!0}catch(t){return Ha(e,ee,`Old pages could not be deleted yet. ${Xt(t)}`),!1}},mf=(e,t,r)=>({tt:e,store:Ua(e,
t),Ye:r,state:r.state,now:r.now}),yf=class{constructor(e,t){this.tt=e,this.scope=t,this.tasks=[],this.Vt=()=>new sh(Ua(this.tt,this.scope).open()),this.open=()=>{for(;;){let e=this.Vt();
if(!e.rt.ue.migrating)return e;let t=e=>nh(e.Ye,e.ft.ht);this.er({purpose:nt,isDivisible:!0,open:this.Vt,change:t})}}}er(e,t=e.tr!==qt,r=Eu){for(;;){let n=e.open(),l=Fu(n.state),i=Qu(n);
try{return this.once(e,n,r)}catch(s){if(!(s instanceof Sa))throw s;if(t&&i&&this.free(1))continue;let a=t?Uu(l,r,s):qt;if(a!==qt&&this.free(a))continue;let o=e.purpose===te&&n.pt>0,
u=Ju(r,s,{isNewWork:o,isDivisible:e.isDivisible});if(!u)throw Xu(s,this.Vt().rt);r=u}}}rr(e){let t;this.er({purpose:nt,isDivisible:!1,open:()=>(t=(e=>{let t=oh(()=>e.open()),r=null!=t?t:(e=>{
var t,r,n,l,i,s,a;let o=e.getAll(),u=null!=(t=o[e.qe])?t:"",h=Ea(/^[0-9a-f]{8}$/.test(u)?u:qi()),f=((e,t,r)=>{var n,l,i;let s=new Map;for(let[r,l]of Object.entries(t)){let t=e.fe.Z(r);
t!==qt&&s.set(t,(null!=(n=s.get(t))?n:0)+ri(l))}let a=(null!=(i=null==(l=e.fe.folder)?qt:l.names())?i:[]).filter(e=>e.startsWith(Gi(r))).map(e=>({id:parseInt(e.slice(Gi(r).length)),
bytes:0,raw:0,file:e}));return[...[...s].map(([e,t])=>({id:e,bytes:t,raw:0})),...a]})(e,o,h.tag).sort((e,t)=>t.id-e.id),d=[];for(let t of f){let{value:i,format:s=Fi}=null!=(r=oh(()=>e.fe.B(t)))?r:{
};if(!Array.isArray(null==i?qt:i.keys)||!Array.isArray(i.shapeOf))continue;let a=ma(i),[o="",u=""]=[null==(n=a[0])?qt:n[0],null==(l=a[a.length-1])?qt:l[0]];if(d.some(e=>o<=e.last&&e.page.first<=u))continue;
s<Fi&&Object.assign(h,{migratedAt:Date.now(),migrating:"reservations"});let f=ga(a);d.push({page:{...t,bytes:t.bytes||f,raw:f,first:o},last:u})}return h.pages=d.map(({page:e})=>e).sort((e,
t)=>e.first<t.first?-1:1),h.nextBlobId=(null!=(s=null==(i=f[0])?qt:i.id)?s:0)+ah,h.triggerNote={theirs:[]},e.Ee(h,null!=(a=o[e.je])?a:"")})(e),{ue:n,ye:l}=r,i=l.pages.filter(e=>!oh(()=>l.load(e)));
l.pages=l.pages.filter(e=>!i.includes(e)),r.dropped.push(...i);let s=new sh(r),{seqs:a,oldKeys:o}=rh(s);return t||(n.state.nextSeq=[...a].reduce((e,t)=>Math.max(e,t),0)+ah),{Ye:s,nr:!t,
lr:uh(o,a)}})(Ua(this.tt,this.scope))).Ye,change:r=>((e,{lr:t,nr:r},n)=>{var l,i,s,a,o;let{Ye:u,state:h,now:f}=e,d=`This job is lost. ${n}`;for(let{seq:r,id:n,queue:l}of t){let t={
type:ee,message:d,final:!0};Mu(e,Gr(r,{spec:{steps:[{run:"(lost)"}],queue:l,policy:{}},createdAt:f,runAt:f},{id:n}),{type:"ran",outcome:t,at:f})}let c=new Map;for(let t of[...u.scan(es.pending)]){
c.set(null==(l=t.origin.batch)?qt:l.seq,(null!=(s=c.get(null==(i=t.origin.batch)?qt:i.seq))?s:0)+1);let r=Zr(t);!r||r.type===re&&gu(e,t)||Mu(e,t,{type:ne}),eh(e,t,d)}for(let t of[...u.scan(es.batches)]){
let{rows:r}=t,n=t.open-(null!=(a=c.get(t.seq))?a:0)-(null!=(o=null==r?qt:r.backlog)?o:0);r?Au(e,vu(e,t,r,{open:-n,total:-n},!0)):Mu(e,t,{type:Ne,change:{open:-n,failed:Math.max(0,n)}})}for(let t of[...u.scan(es.schedules)]){
let r=u.ot(bs.schedule(t.seq))!==qt;t.isBusy&&!r&&Mu(e,t,{type:Fe})}let p=`The job store was damaged. ${n} ${r?"The newest jobs and schedules lay there and are lost, and some finished jobs may run again.":`${Vt(t.length,
"lost job")} went to the failed list, and anything else that lay there is gone.`} The rest still runs.`;h.damage={at:f,message:p},Fr(h,p),Hu(e,p)})(r,t,e),tr:()=>({})},!1)}finish(){
this.ir();for(let e of this.tasks)e()}ir(){var e;null==(e=this.sr)||e.call(this),this.sr=qt}free(e){let t={purpose:nt,isDivisible:!0,open:this.open,change:t=>Vu(t,e)};try{return this.er(t,
!1,{...Eu,level:e})}catch(e){if(Zt(e,ge))return!1;throw e}}once({purpose:e,change:r,tr:n},l,i){let{tt:s,scope:a}=this,o=[],u={...mf(s,a,l),ft:i,st(e){o.push(e)}};l.rt.ue.migrating!==me&&l.dt();
let h=(e=>{var t;if((null!=(t=e.state.watchedUntil)?t:0)<=e.now)return;let r=xh(e).join();return()=>{xh(e).join()!==r&&Ch(e)}})(u),f=r(u),d=e===te&&l.pt>0;this.ir(),this.sr=((e,r)=>{
let{tt:n,store:l,Ye:i,state:s,ft:a}=e,{scope:o,purpose:u,isNewWork:h,tr:f}=r,{rt:d}=i;(u!==te||a.level>0)&&(e=>{var t;let{Ye:r,state:n,now:l}=e;r.reservations.Xe()&&r.reservations.He();
for(let t of r.yt(p,l-Ku))Yu(e,r.get(es.failed,t));let{history:i}=n.retention,s=(({lackingRoom:e},{level:t})=>t>0||e?{count:0,bytes:0}:Cu)(n,e.ft),a=()=>i.count>s.count||i.bytes>s.bytes;
for(let l of a()?(({Ye:e})=>{let t=[...e.rt.ye.keys(ss)],r=new Set(t.filter(e=>Es(e)===qs.lasting).slice(-50));return[...t.filter(e=>!r.has(e)),...r]})(e):[])if(r.remove(r.get(es.history,
ps(l))),n.prunedUpTo=Math.max(null!=(t=n.prunedUpTo)?t:0,ws(l)),!a())break;n.queues=n.queues.filter(t=>e.tt.Be.queues.has(t.name)||Cr(t)+t.failed>0||t.paused),n.damage&&n.damage.at<l-Ku&&delete n.damage})(e),
i.vt();let c=f&&((e,t,r)=>{var n,l;let{tt:i,state:s,now:a}=e,o=i.Be.cloudTasks;if(!o||(null!=(l=null==(n=s.stalled)?qt:n.until)?l:0)>a)return;let u=e=>{var t,r;return(null!=(r=null==(t=s.tasks)?qt:t.pending)?r:[]).filter(({
at:t})=>t>a-1e4&&t<=e).length},h=Array.from({length:ef(e,t,r)-u(a)},()=>a),f=(({tt:{Be:e},state:t,now:r})=>{var n;let l=En(t,e,r),i=Rn(Cn(t),e,r).map(e=>Math.max(e,l)).filter(e=>e>r),
s=null!=(n=Fn([...i,Jn(t)]))?n:1/0;return s===1/0?qt:Math.min(Math.max(s,r),r+Hh)})(e);if(f!==qt&&h.length+u(f)===0&&h.push(f),0===h.length)return;let d=Yh(s),c=h.map(e=>({number:++d.sent,
at:e}));return d.pending=[...d.pending.filter(({at:e})=>e>a-Kh),...c].sort((e,t)=>Math.abs(e.at-a)-Math.abs(t.at-a)).slice(0,20),()=>{try{for(let{number:e,at:t}of c)Vh(o,d,e,t)}catch(e){
Ha(i,ee,`Jobs will wait for a trigger instead. ${Xt(e)}`)}}})(e,u,f.Pt),w=a.level>0||(({Ye:e,state:t})=>{var r,n;if(Rr(t))return!1;let{files:l,raw:i}=e.rt.usage(),s=Object.values(t.retention).reduce((e,
{bytes:t})=>e+t,0),a=60*(null!=(n=null==(r=t.reservations)?qt:r.count)?n:0);return l>0||i>1.2*(s+a)+16384})(e),m=u===te&&l.lock.L||s.leases.length>1,y=w?Ae:m?"late":"when full";((e,
t,r)=>{let{buffer:n,...l}=Fh(e),i=Math.max(3e3,8430-ni(l)),s="late"===r?2.5*i:i,a=10*n.length>s||ni(n)>s||r===Ae&&l.pages.length>0?qu(e,r===Ae?0:i/2):0;r===Ae&&(e=>{let t=e.ye.pages.filter(({
file:e})=>e);t.length>0&&e.usage().raw<e.space.ie(1/0)&&qu(e,0,{also:t})})(e);let{be:o}=e,u=e.usage().properties+a-o;if(u>0&&o+u>t)throw new Sa(u,t-o,!1);let h=[...e.ce.values()].filter(({
ref:e})=>e.file).length;if(h>0&&e.De(),h>400)throw new zt(B,`This would write ${h} overflow files, and one call may write 400. Nothing was stored. Enqueue it in parts.`)})(d,(({space:e},
{level:t},r)=>r?e.ne:4===t?1/0:e.le)(d,a,h),y);let g=f&&((e,{Pt:t})=>{var r,n;let{state:l,Ye:i,tt:s,now:a}=e,{standing:o,handler:u,retired:h}=l.wake,f=!o&&Oh(l,s.Be,a)===qt,d=a-(null!=(r=l.sweptAt)?r:0)>pf,
c=t?f||d:f&&u!==qt;return null===i.rt.he||(f?c&&(null!=u?u:h)&&(l.lastSweeps=(null!=(n=l.lastSweeps)?n:0)+1):delete l.lastSweeps,c&&(l.sweptAt=a)),c})(e,f),b=f&&((e,t)=>{let r=new cf(e,
t);return t.ar||r.run(),r.ut})(e,{...f,scope:o,purpose:u});try{((e,r)=>{let{ue:n,he:l,space:i}=r,{text:s,spill:a}=(e=>{let t=Uh(Fh(e));if(ri(t)<=8680)return{text:t};let r={...Fh(e),
nextBlobId:e.ue.nextBlobId+1},n=e.ke(Uh(r),t.length,!1);e.add(n);let l={spill:n.ref};return{text:Wi(JSON.stringify(l),P),spill:n.ref}})(r),o=null===l&&JSON.stringify(n.state)===JSON.stringify({
nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],
throughput:[],wake:{}});if(!r.we&&(o||s===(null==l?qt:l.trimEnd())))return;let u=a?Pi(a):0;if(r.pe>0&&!r.ve(u))throw new Sa(r.pe+u,i.re-r.be,!0);let h=[...r.ce.values()];try{null===l&&!r.we&&h.length>0&&e.We(Wi(JSON.stringify(Ea(n.tag)),
P)),e.fe.W(h),e.We(e.lock.L?s:((e,{state:r})=>Rr(r)?e+t.repeat(Li-ri(e)):e)(s,n))}catch(t){throw Wh(t,e,r)}e.Ce(n),h.length>0&&9080===r.be&&e.Ue(n.tag)})(l,d)}catch(e){throw(Zt(e,ge)||0===d.ce.size)&&!Zt(e,
$e)&&(null==b||b.Ut()),e}n.or=s.nextSeq;let v=!g||wf(e,Jh);return()=>{let t=wf(e,Bh)&&v;null==b||b.finish({isTidy:t,renewsCopy:!0===g}),null==c||c()}})(u,{scope:a,purpose:e,isNewWork:d,
tr:null==n?qt:n(f)}),null==h||h();for(let e of o)this.tasks.push(e);return f}},gf=(e,t,r,{scope:n=Fa(e),ur:l,tr:i=()=>({}),until:s}={})=>{let a=new yf(e,n),o=t===Ve||s!==qt,u=()=>{
for(var e;;){let n=a.er({purpose:t,isDivisible:o,open:a.open,change:r,tr:i});if(null==(e=null==s?qt:s(n))||e)return n}};try{return Ua(e,n).lock._(()=>{try{return u()}catch(e){if(!Zt(e,
G))throw e;return a.rr(e.message),u()}},l)}finally{a.finish()}},bf=(e,t,r=Fa(e))=>{let n,l,i=()=>gf(e,nt,t,{scope:r});try{if(n=mf(e,r,new sh(Ua(e,r).open())),n.Ye.rt.ue.migrating)return i();
l=t(n)}catch(e){if(!Zt(e,G))throw e;return i()}return Sh(n.state,n.now)&&ki(()=>gf(e,nt,()=>{},{scope:r})),l},vf=(e,t)=>e[[t,"App"].join("")],$f=e=>{let t=vf(e,"Mail");return ki(()=>{
var e;return null==(e=null==t?qt:t.getRemainingDailyQuota)?qt:e.call(t)})},kf=(e,t)=>({type:ee,message:Qt(Xa(Xt(e)),1e3),final:t}),Mf=({_e:e},t,r)=>({...kf(t,r),stack:Wt(t,e)}),Af=(e,
t)=>{let r=Mf(e,t);return gi(r.message)?{type:Y,error:r,left:/mail/i.test(r.message)?$f(e._e):qt}:r},Sf=e=>{if(typeof e===r)return!0;let t=Kt(e)===F?Object.values(e):[];return t.filter(e=>typeof e===r).length>t.length/2},
Tf=(e,t)=>Sf(t)?qt:li(t,"result",Wa(e)),Df=e=>{var t;let r=e.attempt.delayedBy===qt?0:Date.now()-(null!=(t=e.dueAt)?t:e.runAt);return Math.min(cr,Math.max(dr,r/2))},Nf=(e,t)=>Zt(t,
G)?kf(`Its data is lost. ${t.message}`,!0):{type:oe,ms:Df(e),reason:Xt(t)},Of="~service",jf="NotStored",qf=(e,t)=>{if(null==t?qt:t.getResponseCode)throw new Error("A step cannot return a response. Return its getContentText(), or what you need of that.");
return[t].flat().some(Sf)?Of:Tf(e,t)},xf=(e,{name:t,result:r})=>{return r&&be in r&&r.value===Of?(n=t,new Proxy({},{get(e,t){if("then"!==t){if(t===Symbol.toStringTag)return jf;throw new zt(W,
`The step ${tr(n)} returned a Sheet, a file or the like, which cannot be stored. Return its id or what you need of it.`)}}})):nu(e,r);var n},Ef=(e,t)=>{var r;let n=[es.kept,es.failed,
es.history],l=Array.from({length:null!=(r=t.items)?r:t.counts.total},(r,l)=>{var i;let s=e.find(t.seq+1+l,n);return(null==s?qt:s.kind)===w&&(null==(i=s.origin.batch)?qt:i.seq)===t.seq?s:qt});
return{batch:t,items:l}},Cf=()=>new zt(lt,'Some of the batch\'s results are no longer kept. They are kept for job.map, and until a batch\'s "onComplete" has finished, unless they outgrow the store. Return less from each job, or configure "overflow".'),
Rf=(e,{batch:t,items:r})=>{let{counts:n,keptFor:l}=t,i=e=>r.filter(t=>{var r;return t&&(null==(r=Lr(t))?qt:r.as)===e}).length,s=n.total-n.succeeded-n.failed,a=l&&i(p)>=n.failed&&i(se)>=s;
if(r.includes(qt)&&!a)throw Cf();let o=e.tt._e.Array.from(r,t=>((e,t)=>{var r,n,l;let i=t&&(null==(r=Lr(t))?qt:r.as);return t&&i?i!==de?{state:i,error:null!=(l=null==(n=en(t))?qt:n.message)?l:"It was cancelled."}:t.resultLost?{
state:p,error:`Its result was not kept. ${t.resultLost}`}:{state:i,result:nu(e,t.result)}:{state:de,result:qt}})(e,t)),u=o.filter(({state:e})=>e!==de);if(!u[0])return o.map(({result:e})=>e);
let h=`${u.length} of ${r.length} jobs gave no result. The first was item ${o.indexOf(u[0])}: ${u[0].error}`;throw Object.assign(new zt(it,h),{outcomes:o})},Jf=new WeakMap,Ff=new Set,
Uf=!1,Wf=e=>{let t=Jf.get(e);if(t)return t;let r={count:0,lost:0},{constructor:n}=e;return Reflect.defineProperty(e,"constructor",{get:()=>(r.count++,n)}),Jf.set(e,r),r},Bf=()=>{let e=[...Ff];
return Ff.clear(),e},If=(e,t)=>{let r=t.filter(t=>t!==e),n=[e,...r].reduce((e,{count:t,lost:r})=>e+t-r,0);return t.length>0&&n<=r.length},Lf=class{constructor(e){this.waits=e,this.hr=new Set}fr(e,
t){let{waits:r}=this;r.open.has(e)?(Bf(),this.last=[t,e,r.dr],r.cr(e,{value:t.value})):this.hr.add(t)}pr(e){this.wr();for(let t of this.hr){let r=(!t.given||If(...t.given))&&e(t.name);
if(r)return this.hr.delete(t),this.fr(r,t),!0}return!1}wr(){if(!this.last)return;let[e,t,r]=this.last;this.last=qt,e.given=[t.mr,Bf()],r===this.waits.dr&&If(...e.given)&&this.hr.add(e)}},
_f=e=>e.toLowerCase(),Pf=(e,t)=>t.type===_e&&t.name===e,Gf=(e,t)=>{var r,n;return(null!=(r=t.openedAfter)?r:0)-(null!=(n=e.openedAfter)?n:0)},zf=(e,t,r)=>{let n=e.Ye.nextSeq();e.Ye.Ve({
kind:H,seq:n,job:t.seq,nth:n,state:de,startedAt:e.now,...r})},Zf=(e,t,r,n)=>{let l=e.Ye.Qe(t),i=e.Ye.rt.Ae(null==n||n),[s]=l.filter(e=>Pf(r,e)&&e.state===pe).sort(Gf);if(ni(n)>Ru&&e.Ye.pt++,
s)return Au(e,Vo(e,s,{result:i}));if(l.filter(({type:e})=>e===Pe).length>=100)throw new zt(ge,"The job already keeps 100 signals that it has not waited for, which is the most. This one was not stored.");
zf(e,t,{type:Pe,name:r,result:i}),t.checkpoint.hasLog||Mu(e,t,{type:"beginLog"})},Xf=(e,t,r)=>{let n=`jbt.${t}.${r}`;return`${n}.${Ei(n,e)}`},Hf=class{constructor(e,t){var r;this.yr=e,
this.gr=t,this.counts=new Map,this.calls=new Set,this.thrown=new Map,this.br=new Lf(e.waits);let n=null!=(r=null==t?qt:t.entries)?r:[];this.entries=new Map(n.map(e=>[Yo(e),{...e}])),
this.answers=n.reduce((e,{order:t=-1})=>Math.max(e,t+1),0)}step(e,t,r){let{entry:n}=this.vr(Ie,e);return this.open(n,{...r,run:t})}$r(e,t,{until:r,params:n}){let{entry:l,isNew:i}=this.vr(e,
t);return i&&(l.until=r,e===_e&&(l.openedAfter=this.answers),this.yr.kr({...l,params:n,result:qt,isNew:i})),this.open(l)}Mr(e,t){let{entry:r,isNew:n}=this.vr("enqueue",e);if(!n)return nu(this.yr.Ar,
r.result);let l=t();return this.yr.kr({...r,state:de,result:l,isNew:n}),l}Sr(){if(this.br.pr(e=>this.Tr(e)))return!0;let e=this.Dr();if(!e)return!1;let{entry:t,wait:r}=e,n=this.Nr(e);
return t.order===qt&&this.update(t,{order:this.answers++}),this.calls.delete(e),t.type===_e&&be in n&&null!==n.value?this.br.fr(r,{name:t.name,value:n.value}):this.yr.waits.open.has(r)&&this.yr.waits.cr(r,
n),!0}Or(){return this.jr()!==qt}qr(){let e=this.jr(),t=null==e?qt:e.step;if(e&&t)return e.step=qt,e.entry.failures||(e.entry.startedAt=Date.now()),{run:t.run,children:[],finish:r=>this.xr(e,
t,r)}}waiting(){let e=[...this.calls].filter(({entry:e})=>e.until!==qt||e.type!==Ie);if(0===e.length)return;let t=e.map(({entry:e})=>e).filter(({type:e})=>e!==Ie&&e!==Le),r=[...new Set(t.map(Yf))],
n=r.length>3?` and ${r.length-3} more`:"";return{type:M,what:r.length>0?r.slice(0,3).join(d)+n:qt,until:Fn(e.map(({entry:e})=>e.until)),entries:t.map(Yo)}}Er(e,t){var r;return this.thrown.has(e)?{
...null!=(r=this.thrown.get(e))?r:t,final:!0}:qt}vr(e,t){var r;let n=Yo({type:e,name:t,nth:0}),l=null!=(r=this.counts.get(n))?r:0,i=Yo({type:e,name:t,nth:l}),s=this.entries.get(i);
if(!s&&this.entries.size>=1e4)throw new zt(B,"A job may have 10000 steps and waits. Divide the work among children, or hand the rest to a new job.");if(this.counts.set(n,l+1),s)return{
entry:s};let a={type:e,name:t,nth:l,state:pe,startedAt:Date.now()};return this.entries.set(i,a),{entry:a,isNew:!0}}open(e,t){let r=this.yr.waits.add(`job.${e.type}(${tr(e.name)})`);
return this.calls.add({entry:e,wait:r,step:e.state===pe?t:qt}),r.Cr}Tr(e){var t;return null==(t=[...this.calls].filter(({entry:t,wait:r})=>Pf(e,t)&&this.yr.waits.open.has(r)).sort((e,
t)=>Gf(e.entry,t.entry))[0])?qt:t.wait}Dr(){let e,t=Date.now(),r=({entry:e})=>{var t,r;return null!=(r=e.order)?r:Number.MAX_SAFE_INTEGER/2+(null!=(t=e.finishedAt)?t:0)};for(let n of this.calls){
let{entry:l}=n,{type:i,state:s,startedAt:a,until:o=0}=l;i===Le&&s===pe&&o<=t&&this.update(l,{state:de,finishedAt:Math.max(a,o)}),l.state!==pe&&(!e||r(n)<r(e))&&(e=n)}return e}jr(){
var e;for(let t of this.calls)if(t.step&&(null!=(e=t.entry.until)?e:0)<=Date.now())return t}update(e,t,r){let{result:n,...l}=t;Object.assign(e,l,n!==qt&&{result:{value:n}}),this.yr.kr({
type:e.type,name:e.name,nth:e.nth,...t,...r&&{failure:r}})}xr(e,t,r){var n,l,i,s;let{entry:a}=e,{policy:o}=this.yr,u=Date.now();if(a.failures||this.yr.kr({...a,result:qt,isNew:!0}),
!(st in r))return this.update(a,{state:de,finishedAt:u,result:r.result});let h=Kf(r.thrown,r.failure.message),f=(null!=(n=a.failures)?n:0)+1,d=r.failure.final||f>(null!=(i=null!=(l=t.retries)?l:o.retries)?i:0),
c=e.failure={...r.failure,attempt:f,final:d||qt};if(d)return this.update(a,{state:p,finishedAt:u,failures:f,error:h},c);let w=u+Js(null!=(s=t.backoff)?s:o.backoff,f,Math.random());
this.update(a,{failures:f,error:h,until:w},c)}Nr({entry:e,wait:t,failure:r}){var n,l;let{Ar:i}=this.yr,s=({message:e,...n})=>{let{Error:l}=i.tt._e,s=Object.assign(new l(e),n);return this.thrown.set(Lt(t.Rr,
s),r),{error:s}},a=e.child===qt||null==(n=this.gr)?qt:n.maps.get(e.child);if("map"===e.type&&((null==a?qt:a.batch.keptFor)||!e.error))try{if(!a)throw Cf();return{value:Rf(i,a)}}catch(e){
let t=e;if(![it,lt].includes(t.code))throw t;return s({...t,message:t.message})}return e.state===de?{value:xf(i,e)}:s(null!=(l=e.error)?l:{message:""})}},Kf=(t,r)=>{let{name:n=ze,code:l,
status:i}=Object(t),a=t=>typeof t===e||typeof t===s?t:qt;return{name:String(a(n)),message:r,code:a(l),status:a(i)}},Yf=({type:e,name:t})=>e===_e?`the signal ${tr(t)}`:"call"===e?`its child ${t}`:`its children ${t}`,
Qf=e=>Qt(e.replace(/[?#][^]*/,"").replace(/\/\/[^/]*@/,"//"),200),Vf=(e,t)=>{let r=t.getResponseCode(),n=new zt(at,`${Qf(e)} answered HTTP ${r}.`);return Object.defineProperty(Object.assign(n,
{status:r}),"response",{value:t})},ed=(e,t)=>new zt(at,`${Qf(e)} gave no answer. ${t}`),td=(e,t)=>new zt($e,`The request to ${Qf(e)} may or may not have arrived, because the call that carried it failed. It was not sent again, as its job is not "idempotent". ${t}`),
rd=(e="")=>/ gave no answer| may or may not have arrived/.test(e),nd=dr,ld=4*dr,id=3e4,sd=dr,ad=4,od=({url:e,params:t},r)=>r.getResponseCode()>=400&&!t.muteHttpExceptions?{error:Vf(e,
r)}:{value:r},ud=e=>e.reduce((e,{timeout:t})=>Math.max(e,t),0),hd=class{constructor(e){this.tt=e,this.heldUntil=0,this.Jr=0,this.Fr=new Map,this.Ur=new Map,this.size=sn,this.Wr=0,this.Br=0,
this.Ir=0}send(e,t,r){var n,l,i;let s=this.Jr>0?Math.max(0,this.heldUntil-Date.now()):0,a=t-s,o=Math.min(this.Ir,ud(e));if(a<Math.max(5e3,o))return;bi(s);let u,{items:h,limit:f}=this.Lr(this._r(e),
a,r),d=h.map(({url:e,params:t,timeout:r})=>({...t,url:e,timeoutSeconds:Math.max(1,Math.floor(Math.min(r,f)/fr)),muteHttpExceptions:!0})),c=Date.now();try{u=null!=(l=null==(n=this.tt.Be.fetcher)?qt:n.fetchAll(d))?l:[]}catch(e){
let r=Date.now()-c,n=r>=f-fr&&ud(h)>f&&t<ld;return{answers:this.Pr(h,e,n),took:r}}return this.Ir=Date.now()-c,this.Gr=Math.max(null!=(i=this.Gr)?i:0,this.Ir),this.Br=0,(++this.Wr%6==0||this.size<16)&&(this.size=Math.min(sn,
2*this.size)),{answers:this.zr(h,u,e),took:this.Ir}}_r(e){let t=this.Jr>0&&e.find(e=>this.Fr.has(e))||e.find(({yr:e,Zr:t})=>this.Ur.has(e)?!this.Ur.get(e):t);if(t)return[t];let r=e.filter(({
Xr:e})=>e!==qt),n=Math.min(...r.map(({Xr:e=0})=>e));return n<16?r.filter(({Xr:e})=>e===n).slice(0,Math.min(n,this.size)):(r.length>0?e.filter(({Hr:e})=>e):e).slice(0,this.size)}Lr(e,
t,r){var n;let l=ud(e),i=(t-r)/Math.ceil(e.length/an),s=i>=2*Math.max(5e3,null!=(n=this.Gr)?n:1/0),a=e.every(({Hr:e,Xr:t})=>e&&t===qt);return i>=l||s&&a?{items:e,limit:i}:{items:e.slice(0,
an*Math.max(1,Math.floor((t-r)/l))),limit:t}}zr(e,t,r){let n=new Map,l=[];if(e.forEach((e,r)=>{let i=t[r],s=(e=>{var t;let r=e.getResponseCode();if(429!==r&&503!==r)return;let n=Object.entries(e.getHeaders()),
l=String(null==(t=n.find(([e])=>/^retry-after$/i.test(e)))?qt:t[1]).trim(),i=/^[\d.]+$/.test(l)?Number(l)*fr:Date.parse(l)-Date.now();return isNaN(i)?429===r?id:qt:Math.min(pr,Math.max(0,
i))})(i);this.Ur.set(e.yr,!0),n.set(e,s===qt?od(e,i):qt),s!==qt?(this.Fr.set(e,i),l.push(s)):this.Fr.delete(e)}),0===l.length)return this.Jr=0,n;l.length<e.length&&(this.size=Math.min(this.size,
Math.max(an,e.length-l.length)),this.Wr=0),this.Jr++;let i=Math.max(...l,this.Jr>1?2**this.Jr*fr:fr);if(this.heldUntil=Math.max(this.heldUntil,Date.now()+i),i<=sd&&this.Jr<=ad)return n;
for(let e of r){let t=this.Fr.get(e);t&&n.set(e,od(e,t))}return this.Fr.clear(),this.Jr=0,n}Pr(e,t,r){var n;let l=Xt(t),i=((e,t)=>[...t].sort((e,t)=>t.length-e.length).reduce((e,t)=>e.split(t).join(Qf(t)),
e).replace(/https?:\/\/\S+/gi,Qf))(l,e.map(({url:e})=>e));if(gi(i)||/: urlfetch\.$|googleapis\.com\/auth\//.test(i))return new Map(e.map(e=>[e,{error:new zt(at,i)}]));let s=e.filter(({
url:e})=>`${l} `.includes(` ${e} `)),a=1===e.length?e:1===s.length?s:[];if(!r)for(let{yr:e}of a)this.Ur.set(e,!1);let o=Math.min(16,a.length>0?1/0:Math.ceil(e.length/2));return(e.length>1||(null==(n=e[0])?qt:n.Xr))&&(this.Br+=a.length,
this.size=Math.min(16,this.Br>2?Math.ceil(this.size/2):this.size),this.Wr=0),new Map(e.map(e=>e.Hr?a.includes(e)&&!r?[e,{error:ed(e.url,i)}]:(e.Xr=o,[e,qt]):[e,{error:td(e.url,i)}]))}},
fd="fetch",dd=1/6,cd=({Kr:e,item:t})=>e===fd&&!t.Hr,pd=(e,t,r)=>{var n;let l=new Map;for(let{seq:t}of e)l.set(t,(null!=(n=l.get(t))?n:0)+1);let i=t/Math.ceil(e.length/r),s=n=>({alone:Math.round(i*Math.ceil(n/r)),
cost:t*n/e.length,load:i*n/r});return new Map([...l].map(([e,t])=>[e,s(t)]))},wd=class{constructor(e,t){this.tt=e,this.Yr=t,this.Qr=!1,this.items=[],this.Vr=!1,this.longest=new Map,
this.fetcher=new hd(e)}get en(){var e,t;return null!=(t=null==(e=this.items[0])?qt:e.tn)?t:1/0}add(e){this.Qr=!0,this.items.push(e)}Me(e){this.items=this.items.filter(t=>t.seq!==e)}rn(e){
if(this.Vr)throw new zt(U,`${e} cannot be used in the function of job.together. Call the service itself there.`)}*nn(e,t){var r;let n=new Map,l=0,i=this.ln(e).filter(r=>{var i;let{
seq:s}=r,a=cd(r)?dd*e:0;return n.has(s)||n.set(s,l+=null!=(i=t(s))?i:a),yn(n.get(s))<=e}),s=null==(r=i[0])?qt:r.Kr;if(!s)return;let a=i.filter(e=>e.Kr===s);if(s!==fd)return yield*this.call(s,
a.slice(0,sn),e);let o=this.fetcher.send(a.map(({item:e})=>e),e,(e=>[...new Map(e.map(({seq:e,busy:t})=>[e,t])).values()].reduce((e,t)=>e+t,0))(a.filter(cd)));if(!o)return;let u=a.filter(({
item:e})=>o.answers.has(e));return this.cr(u,u.map(({item:e})=>o.answers.get(e))),pd(u,o.took,an)}ln(e){let t=this.items.filter(e=>e.in);return e<4*this.fetcher.Ir&&t.length>0?t:this.items}*call(e,
t,r){var n;let l=null!=(n=this.longest.get(e))?n:0;if(r<yn(l))return;let i,s=Date.now();this.Vr=!0;try{let r=this.tt._e.Array.from(t,({item:e})=>e);i=((e,t)=>{let r=Array.isArray(e);
if(r&&e.length!==t){let r=`The function of job.together was given ${Vt(t,"item")} and returned ${tr(e)}. It must return one result for each item, or nothing.`;throw new zt(W,r)}return Array.from({
length:t},(t,n)=>{let l=r?e[n]:qt;return Kt(l)===ze?{error:l}:{value:l}})})(yield*function*(e){return Pa(e)?yield e:e}(e(r)),t.length),this.Yr.sn()}catch(e){i=t.map(()=>({error:e}))}this.Vr=!1;
let a=Date.now()-s;return this.longest.set(e,Math.max(l,a)),this.cr(t,i),pd(t,a,t.length)}cr(e,t){let r=new Set(e.filter((e,r)=>t[r]));this.items=this.items.filter(e=>!r.has(e)),e.forEach((e,
r)=>t[r]&&e.cr(t[r]))}},md=class{constructor(e){this.tt=e,this.an=!1,this.un=!1,this.hn=!1}clear(){let e=this.fn();e!==qt&&(this.hn=this.fn()!==qt,this.hn||Ha(this.tt,ee,`A write to Sheets from outside any job failed: ${e}`))}sn(){
this.an&&this.Qr!==qt?this.un=!this.hn:this.flush()}dn(){return!this.un||this.fn()===qt}cn(e){let t=Xt(e),r="Exception"===(null==e?qt:e.name)&&!t.includes("://");return this.un&&r&&(!0===this.Qr||/\bcell\b/.test(t))}flush(){
if(this.un=!1,this.hn)return;let e=Date.now();var t,r,n;t=this.tt._e,null==(n=null==(r=vf(t,"Spreadsheet"))?qt:r.flush)||n.call(r),this.Qr||(this.Qr=Date.now()-e>=20)}fn(){let{Qr:e}=this;
try{return void this.flush()}catch(e){return Xt(e)}finally{e===qt&&(this.Qr=qt)}}},yd=[de,ot,p,Xe],gd=({deadline:e})=>e-Date.now(),bd=({pn:e},t=Date.now())=>e.type===ut&&t>=e.stopsAt,
vd=(e,t,r,n)=>{var l;if(bd(e))return!1;if(e.isFresh)return!0;if(t.attempt.rescued)return!1;let i=bn(r,n),s=e=>((e,t,r=0)=>{var n,l;let i=(null==t?qt:t.longest)===qt?qt:gn(t,t.longest,
r),s=(null!=(n=e.policy.timeout)?n:1/0)-(null!=(l=e.attempt.elapsed)?l:0),a=s>nn&&(null==t?qt:t.yields);return e.policy.timeout===qt||a?null!=i?i:nn-3e4:Math.max(s,null!=i?i:0)})(e,
dn(r,e),i),a=(null==(l=dn(r,t))?qt:l.busy)!==qt?0:Math.max(0,...n.map(s));return s(t)+a+e.wn<=gd(e)},$d=class{constructor(e,t,r,n=0){this.mn=e,this.waits=t,this.seq=r,this.busy=n,this.yn=0,
this.answers=[],this.gn=!1}add(e,t,r){let{seq:n,busy:l,gn:i}=this;this.yn++,this.mn.add({seq:n,Kr:t,item:r,tn:Date.now(),in:i,busy:l,cr:n=>{t===fd&&ee in n&&Lt(e.Rr,n.error),this.gn||(this.gn=cd({
Kr:t,item:r})),this.yn--,this.answers.push([e,n])}})}Sr(){let e=this.answers.shift();return e&&this.waits.cr(...e),e!==qt}Me(){this.yn>0&&this.mn.Me(this.seq)}},kd=class{constructor(e,
t){this.G=e,this.bn=t,this.vn=[],this.$n=[],this.kn=t}add(e,t,r){var n;let l=t=>{var r;let n=`${this.G}.${++this.bn}`;return t.push(e.id===qt?{...e,childId:n}:e),null!=(r=e.id)?r:n};
return t||!r?l(null!=(n=null==t?qt:t.children)?n:this.vn):r.Mr(Hi(e.spec),()=>l(this.$n))}Mn(e){for(let t of this.vn.splice(0))e.Mr(Hi(t.spec),()=>{var e;return this.$n.push(t),null!=(e=t.id)?e:t.childId})}An(e=this.vn.splice(0)){
this.$n=this.$n.concat(e)}zt(e){var t,r;0!==this.$n.length&&(e.children=(null!=(t=e.children)?t:[]).concat(this.$n.splice(0)),e.childIds=(null!=(r=e.childIds)?r:0)+this.bn-this.kn,
this.kn=this.bn)}},Md=class{constructor(e,t){this.job=e,this.Sn=!1,this.value=ii(e.checkpoint.cursor,t),this.last=JSON.stringify(e.checkpoint.cursor)}P(t){if(Pa(t))throw new Error("The handler yielded a promise. Make it an async function*, and use await.");
let r=li(t,ae,8192),n=JSON.stringify(r);if(this.firstYield===qt){if(this.firstYield=Oi((l=r,null!=(i=JSON.stringify(l,(t,r)=>Math.abs((t=>typeof t!==e?Number(t):"~"===t[0]?Number(t.slice(1)):Date.parse(t))(r)-Date.now())<1e3?0:r))?i:"")),
this.Tn(n))throw new Error('The generator started over instead of going on. Begin from job.cursor, which is the last value that it yielded. If it keeps its place elsewhere, as in a status column, give it "idempotent".');
this.Sn=this.firstYield===this.job.checkpoint.firstYield&&n!==this.last}var l,i;let s=n===this.last||this.Sn?this.job.policy.idempotent?"yield":qt:ae;return[this.value,this.last]=[t,
n],{cursor:{value:r,firstYield:this.firstYield},moved:s}}Tn(e){let{attempt:t,checkpoint:r,policy:n}=this.job;return!(!t.suspended||n.idempotent)&&(e===qt||[this.firstYield,Oi(e)].includes(r.firstYield))}},
Ad=2e3,Sd=class{constructor(e){this.Dn=e,this.dr=0,this.open=new Set,this.Nn=[],this.answers=0}add(e){let t=()=>{},r=new this.Dn((e,r)=>{let n=r;t=t=>ee in t?n(t.error):e(t.value)});
r.catch(()=>{});let n={label:e,Cr:r,mr:Wf(r),Rr:new Error,scope:this.scope,On:this.answers,dn:t};return this.open.add(n),this.jn(),n}cr(e,t){this.open.delete(e),ee in t&&0===e.mr.count&&this.Nn.push(e),
this.scope=e.scope,this.answers++,e.dn(t)}jn(){var e;this.dr++,null==(e=this.wake)||e.call(this)}qn(){return new Promise(e=>this.wake=e)}xn(){return[...this.open,...this.Nn].find(e=>0===e.mr.count||this.open.has(e)&&e.On===this.answers)}},
Td=(e,t)=>{let r;try{r=e()}catch(e){return t({error:e})}if(!Pa(r))return t({value:r});r.then(e=>t({value:e}),e=>t({error:e}))},Dd=class{constructor(e){this.waits=e}run(e){Td(e,e=>{
this.given=e,this.waits.jn()})}resume(){this.run(()=>{var e;return null==(e=this.En)?qt:e.next()})}Cn(){let{given:e}=this;if(this.given=qt,!e||ee in e)return e;if(this.En){let{done:t,
value:r}=e.value;return t?{value:r}:{yielded:r}}return["Generator","AsyncGenerator"].includes(Kt(e.value))?(this.En=e.value,this.resume(),this.Cn()):e}*close(){let{En:e}=this;if(!e)return;
let t=!1;Td(()=>e.return(qt),()=>t=!0),t||(yield Ga(Ad,()=>t))}},Nd=U,Od=({Rn:e},t,r,n)=>{let l=(e,t)=>Zl(e,`The name in ${t}`,Nd),s=(e,t)=>(((e,t,{id:r,unique:n,spec:l})=>{let{group:s}=l.policy;
if(r!==qt||n!==qt)throw new zt(i,`${t} takes no "id" or "unique". It never adds a child twice.`);if(s!==qt&&s===e.policy.group&&l.queue===e.queue)throw new zt(i,`${t} cannot wait for a job of its own group, which would wait for it.`)})(r,
`job.${e}`,t),n.workflow(`job.${e}`).$r(e,Hi(t.spec),{params:t}));return{step(t,r,i){let s=Xl(r,"The second argument of job.step",Nd);return n.workflow(ht).step(l(t,ht),s,e.step(i))},
sleep(e){let t=Yt(e)?parseInstant(e,"The time to sleep until",()=>"UTC"):Date.now()+parseDuration(e,"The time to sleep");return n.workflow("job.sleep").$r(Le,Le,{until:t})},waitFor(e,
t){let{timeout:r}=Ql(t,ft,{timeout:parseDuration}),i=r===qt?qt:Date.now()+r,s=_f(l(e,ft));return n.workflow(ft).$r(_e,s,{until:i})},call:(t,n,l)=>s("call",e.job(r.queue,t,n,l)),map:(t,
n,l)=>s("map",e.batch(r.queue,t,n,l)),tokenFor:e=>((e,t,r)=>{return Xf(e,t,(n=r,Utilities.base64EncodeWebSafe(n,Utilities.Charset.UTF_8).replace(/=+$/,"")));var n})(t.state.secret,
r.seq,_f(l(e,"job.tokenFor")))}},jd=class{constructor(e=0){this.stretch={time:0,busy:0,load:0},this.cost=0,this.times={from:Date.now(),elapsed:e,stretch:0}}get elapsed(){var e;return this.times.elapsed+Date.now()-(null!=(e=this.Jn)?e:Date.now())}run(){
this.Jn=Date.now()}Fn(e){let t=this.elapsed-this.times.elapsed;this.Jn=qt,this.stretch.busy+=t,this.add({alone:t,cost:t,load:t}),e&&(this.stretch={time:0,busy:0,load:0})}ht(){var e;
null!=(e=this.times).shared||(e.shared={busy:0,load:0,cost:0})}add({alone:e,cost:t,load:r}){let{times:n,stretch:l}=this;n.elapsed+=e,n.stretch=Math.max(n.stretch,l.time+=e),l.load+=r,
this.cost+=t,n.shared&&(n.shared={busy:Math.max(n.shared.busy,l.busy),load:Math.max(n.shared.load,Math.round(l.load)),cost:Math.round(this.cost)})}},qd=class{constructor(e,t,r,n){var l,
i;this.worker=e,this.Ar=t,this.job=r,this.gr=n,this.state="new",this.Un=!1,this.hasMoved=!1,this.Wn=!1,this.Bn=new Map,this.In=0,this.waits=new Sd(e.tt._e.Promise);let s=null==(l=dn(t.state.timings,
r))?qt:l.busy;this.Ln=new $d(e.mn,this.waits,r.seq,s),this.handler=new Dd(this.waits),this._n=new jd(r.attempt.elapsed),this.position=new Md(r,e.tt._e),this.children=new kd(t.Ye.nt(r.seq),
null!=(i=r.checkpoint.children)?i:0),this.result={seq:r.seq,outcome:{type:v},at:Date.now()},this.Pn=!r.attempt.suspended}get Gn(){let{yn:e,answers:t}=this.Ln,r=this.handler.En!==qt||e+t.length===0;
return this.state===We&&r}zn(e){let{suspended:t,elapsed:r}=e.attempt;return this.Gn&&!0===t&&r===this._n.elapsed&&!Qr(e,Date.now())}get Zn(){let e=this.waits.dr!==this.In;return this.state===y&&(this.Ln.answers.length>0||e)}qn(){
return this.waits.qn()}Xn(){let{seq:e,outcome:t,ran:r}=this.result;this.result={seq:e,outcome:t,at:Date.now(),ran:r},this.Bn.clear()}*Hn(){var e;let{tt:t}=this.worker;t.Kn=this.job.seq,
this._n.run();let r=null!=(e=this.Yn())?e:yield*this.advance();r&&(yield*this.end(r)),t.Kn=qt,this.In=this.waits.dr;let{result:n,_n:l}=this;l.Fn(this.Gn),(this.handler.En||this.log)&&(l.times.yields=!0),
this.state!==we&&(n.outcome=this.Gn?{type:k,elapsed:l.elapsed}:{type:v}),n.at=Date.now(),this.Bn.size>0&&(n.log=[...this.Bn.values()]),this.children.zt(n)}*close(){this.state=we,this.Ln.Me(),
yield*this.handler.close()}cursor(){return this.position.value}timeLeft(){var e;let t=(null!=(e=this.job.policy.timeout)?e:1/0)-this._n.elapsed;return Math.max(0,Math.min(gd(this.worker),
t))}progress(e){let{job:t}=this;this.result.progress=e,wu(this.Ar,"progress",{...t,checkpoint:{...t.checkpoint,progress:e}})}decide(e,t=!1){this.Qn||(this.Qn=e,t&&e.type===oe&&(this.Vn=Date.now()+e.ms))}addChild(e){
var t;let r=null==(t=this.gr)?qt:t.entries.some(e=>!Ko(e));return this.children.add(e,this.waits.scope,r?this.el():this.log)}together(e,t){let r=e===fd?"job.fetch()":"job.together()";
this.worker.mn.rn(r);let n=this.waits.add(r);return this.state!==we&&(this._n.ht(),this.Ln.add(n,e,t)),n.Cr}workflow(e){this.worker.mn.rn(e);let t=t=>new zt(U,`${e} cannot be used ${t}`);
if(this.handler.En)throw t("in a generator. Make the handler an async function, and each stretch a step.");if(this.waits.scope)throw t("inside a step's function. Await it before or after that step.");
return this.el()}el(){if(this.log)return this.log;let{Ar:e,waits:t,job:r}=this;return this.log=new Hf({Ar:e,waits:t,policy:r.policy,kr:e=>this.kr(e)},this.gr),this.children.Mn(this.log),
this.log}kr(e){if(this.state===we)return;let t=Yo(e),r=e.order!==qt;this.Bn.set(t,{...this.Bn.get(t),...e}),(e.state===de||r)&&(this.result.moved=ae),e.type===Ie&&(this.hasMoved=!0),
(e.type===Ie||r)&&(this.Un=!0)}Yn(){var e;if("new"===this.state)return this.start();this.state===We&&(this.handler.En?this.handler.resume():this.tl(null==(e=this.log)?qt:e.qr()))}start(){
var t,n;let{worker:i,Ar:a,job:o}=this,u=((e,t,n)=>{var l,i;let{tt:s}=e;if(Qr(n,Date.now())){let e=vr(null!=(l=n.policy.expiresAfter)?l:0);return kf(`The job expired: it had not finished ${e} after it fell due.`,
!0)}let a=Xr(n).run,o=Ba(s,a);if(!o)return(({tt:e},t)=>{let n=rr(t,[...e.Le.keys(),...(l=e._e,Object.keys(l).filter(e=>wi(e)&&typeof di(l,e)===r))]);var l;return kf(`The function "${t}" was not found.${n} ${ai}`)})(e,
a);let{subject:u}=n.origin;if((null==u?qt:u.kind)===w&&u.resultLost&&!n.data){let e="To run this callback, retry it with the result as its data.";return kf(`The job succeeded, but its result could not be kept. ${u.resultLost} ${e}`,
!0)}let h,f,d=null==(i=s.Le.get(a))?qt:i.validate;try{let e=e=>nu(t,e);h=d&&n.input?e(n.input):su(t,n,e),f=u&&hu(t,u)}catch(t){return Zt(t,z)&&e.problems.push({code:z,message:t.message}),
Nf(n,t)}try{return{...o,subject:f,data:d?d(h):h}}catch(e){return Mf(s,e,!0)}})(i,a,o);if("type"in u)return u;let{run:h,owner:f,data:d,subject:c}=u,p=((t,r,n,i,a)=>{var o,u;let{tt:h,
Rn:f}=t,d={timeLeft(){return a.timeLeft()},progress(e,t){return a.progress(((e,t,r)=>{if(typeof t!==s)throw nr("The progress","a number from 0 to 100",t,{code:Nd});let{name:n,run:l}=Xr(e);
return{percent:Math.min(100,Math.max(0,t||0)),...r!==qt&&{note:Qt(Xt(r),200)},...(n||e.steps.length>1)&&{step:null!=n?n:l}}})(n,e,t))},snooze(e,t){let r=parseDuration(e,"The time to snooze");
a.decide({type:oe,ms:r},Ql(t,"job.snooze",{wholeQueue:Gl}).wholeQueue)},fail(e){let{message:t}=Mf(h,null!=e?e:"The handler called job.fail()."),r=(null==e?qt:e.stack)?e:new Error(t);
a.decide({...Mf(h,r,!0),message:t})},enqueue(e,t,r){return a.addChild(f.job(n.queue,e,t,r))},enqueueMany(e,t,r){return a.addChild(f.batch(n.queue,e,t,r))},together(e,t){return a.together(Xl(e,
"The first argument of job.together",Nd),t)},fetch(t,r){return a.together(fd,((t,r,n,i)=>{var s,a,o;let u=U;if(!t.Be.fetcher){let e=`JobBroker.configure({ fetcher: ${["UrlFetch","App"].join("")} });`;
throw new zt(z,`job.fetch needs this line at the top level of the script: ${e}`)}if(typeof n!==e||""===n.trim())throw nr("The URL of job.fetch","text",n,{code:u});if(null!=i&&Kt(i)!==F)throw nr("The parameters of job.fetch",
l,Kt(i),{code:u});let h={...i};var f;h.headers&&(h.headers={...h.headers}),f=h.payload,Kt(f)!==F||"getBytes"in f||"getBlob"in f||(h.payload={...h.payload});let d=Number(null!=(s=h.timeoutSeconds)?s:nd/fr)*fr;
if(!(d>0))throw nr('"timeoutSeconds"',"a positive number",h.timeoutSeconds,{code:u});let c=String(null!=(a=h.method)?a:h.payload?"post":"get").trim().toLowerCase();return h.method&&(h.method=c),
{url:n.trim(),params:h,timeout:d,Hr:!0===r.policy.idempotent||"get"===c,yr:n.replace(/^[^/]*\/\/|[/?#][^]*/g,""),Zr:rd(null==(o=r.errors[r.errors.length-1])?qt:o.message)}})(h,n,t,
r))},...Od(t,r,n,a)};return{data:i,id:r.Ye.Z(n),attempt:Kr(n),scheduledFor:ru(r,null!=(u=null==(o=n.origin.schedule)?qt:o.slot)?u:Yr(n)),get cursor(){return a.cursor()},...Vl(d,"job.")}})(i,
a,o,d,this),m=null!=(t=o.startedAt)?t:Date.now();o.attempt.suspended||ki(()=>wu(a,"started",{...o,startedAt:m})),(null==(n=this.gr)?qt:n.entries.some(({type:e})=>e===_e))&&function(e){
if(!Uf){Uf=!0;for(let t of["race","any"]){let r=Reflect.get(e,t);Reflect.set(e,t,function(e){let t=[...e],n=t.filter(e=>"Promise"===Kt(e)).map(e=>[e,Wf(e).count]),l=r.call(this,t),
i=!1,s=()=>i=!0;l.then(s,s);for(let[e,t]of n){let r=Wf(e),n=()=>i&&(r.lost++,Ff.add(r));e.then(n,n),r.count=t+1}return l})}}}(i.tt._e.Promise),this.result.ran=Object.assign(this._n.times,
{from:Date.now()}),this.handler.run(()=>h.call(null!=f?f:p,d,null!=c?c:p))}*advance(){var e,t;let{waits:r,handler:n}=this;for(let l=40;;){if(this.rl)return this.rl;let i=n.Cn();if(i)return this.nl(i);
let{dr:s}=r,a=()=>n.given!==qt,o=r.open.size>0||this.worker.mn.Qr;if(yield o?Ga(l,a):r.qn(),r.dr!==s||this.Sr())l=40;else{if(null==(e=this.log)?qt:e.Or())return!this.hasMoved&&!this.job.checkpoint.hasLog&&Lu(this.Ar.Ye.rt)||this.pause();
if(this.Ln.yn>0)return this.wait();if(!(l<Ad))return r.open.size>0&&(null==(t=this.log)?qt:t.waiting())||this.wait();l=Ad}}}Sr(){var e;try{return this.Ln.Sr()||!0===(null==(e=this.log)?qt:e.Sr())}catch(e){
return this.rl=Nf(this.job,e),!0}}nl(e){var t;let{tt:r}=this.worker;if(ee in e)return this.ll(e.error);if("yielded"in e)return null!=(t=this.il())?t:this.sl(e.yielded);let n=this.waits.xn();
return n?((e,{label:t,Rr:r})=>Mf(e,Lt(r,new Error(`The handler returned before ${t} had ended. An "await" is missing.`)),!0))(r,n):((e,t,r)=>{if(!1===r)return kf("The handler returned false.");
try{return Hr(t)?{type:$,result:Tf(e,r)}:{type:$,result:li(r,"result",Wa(e))}}catch(e){return Hr(t)?{type:$,resultLost:Qt(Xt(e),1e3)}:kf(`The next step cannot be given this one's result: ${Xt(e)}`,
!0)}})(r,this.job,(l=e.value,Kt(l)===jf?qt:e.value));var l}ll(e){var t;this.Wn||(this.Wn=this.worker.Yr.cn(e));let r=Af(this.worker.tt,e);return r.type===ee&&(null==(t=this.log)?qt:t.Er(e,
r))||r}sl(e){let{result:t}=this;try{let{cursor:r,moved:n}=this.position.P(e);t.cursor=r,t.moved!==ae&&(t.moved=n)}catch(e){return kf(e,!0)}return this.children.An(),this.Un=this.hasMoved=!0,
this.pause()}pause(){var e;this.state=We,this.Ln.gn=!1;let{timeout:t=1/0}=this.job.policy;return this._n.elapsed>t?(e=>({...kf(`The job ran past its timeout of ${vr(e)}.`),timeout:!0}))(t):null!=(e=this.Qn)?e:this.il()}wait(){
return this.state=y,this.il()}tl(e){e&&(this.waits.scope=e,Td(e.run,t=>{this.state!==we&&this.xr(e,t),this.waits.jn()}))}xr(e,t){var r;this.waits.scope=qt;let n=null!=(r=this.Qn)?r:(({
tt:e,Yr:t},r,n)=>{let l;try{if(ee in r)throw r.error;return t.sn(),l=!0,{result:qf(e,r.value)}}catch(e){let t=n(e);return t.type===Y?t:{thrown:e,failure:{...t,final:l}}}})(this.worker,
t,e=>this.ll(e));"type"in n?this.rl=n:(e.finish(n),st in n||this.children.An(e.children))}il(){try{return void this.worker.Yr.sn()}catch(e){return Af(this.worker.tt,e)}}*end(e){var t;
let r=null!=(t=this.Qn)?t:e;yield*this.close();let n=this.il(),l=r.type===ee?r:null!=n?n:r;l.type!==$&&l.type!==oe||this.children.An(),this.result.outcome=l,this.Un=!0}},xd=e=>`mark:${e.worker}`,
Ed=(e,t,r)=>{let n=r.length>32e3?ye:P,l=Wi(`["${t.id}",${r}]`,n);return l.length<=99e3&&e.Fe(xd(t),l)},Cd=(e,t)=>ki(()=>{let r=$i("Reading a checkpoint",()=>e.Je(xd(t))),{value:n,format:l}=Ii(r,
"A checkpoint"),[i,s]=n;if(i===t.id)return l<Fi?(({reports:e,inFlight:t})=>{let r=e.map(({outcome:e,cursor:t,firstYield:r,children:n,...l})=>{var i;return{...l,outcome:{...e,type:e.kind},
countedAt:null==(i=l.ran)?qt:i.from,cursor:t&&{...t,firstYield:r},moved:t&&"yield",childIds:null==n?qt:n.length,children:null==n?qt:n.map(e=>({...e,spec:e.recipe,createdAt:l.at}))}}),
n=e.flatMap(({outcome:e,at:t})=>{var r;return e.wholeQueue?t+(null!=(r=e.ms)?r:0):[]});return{results:r,inFlight:t===qt?[]:[t],heldUntil:n.pop()}})(s):s}),Rd=(e,t)=>{e.Fe("farewell",
JSON.stringify(t))},Jd=({tt:e},t)=>{var r,n;let l=new Map;for(let i of t){let t=i.origin.role&&(null==(r=e.Le.get(Xr(i).run))?qt:r.hooks);t&&!(null==(n=l.get(t))?qt:n.push(i))&&l.set(t,
[i])}return l},Fd=class{constructor(e,t,r=[]){this.$t=e,this.ht=t,this.all=r,this.al=[]}ol(e){let{$t:t,ht:r}=this,n=Date.now();return t?e>=Math.min(r,t.count)?1/0:Math.max(Ir(this.all,
t.per,t.count-e,n),Ir(this.al,t.per,r-e,n)):n}count(e){this.$t&&(this.all=An(this.all,this.$t,e,1),this.al=An(this.al,this.$t,e,1))}},Ud=class{constructor(e,t){this.store=e,this.ul=t,
this.hl=new Map,this.Un=!1,this.fl=!1,this.dl=!1,this.writtenAt=Date.now(),this.Q=1===t.gaps.length?Sr(t):[]}get count(){return this.hl.size}add(e){let t=e.state===we&&this.ul.hasCheckpoints;
this.hl.set(e,t?JSON.stringify(e.result):qt),this.Un||(this.Un=e.Un),this.fl||(this.fl=e.Un),e.Un=!1}checkpoint(e,t){let{ul:r}=this,n=e.length>1?t:qt,l=e.every(e=>this.Q.includes(e))&&n===qt&&!this.dl;
if(!r.hasCheckpoints||l&&!this.Un)return!0;let i=[...this.hl].map(([{result:e},t])=>null!=t?t:JSON.stringify(e)),s=JSON.stringify({inFlight:e,active:n,heldUntil:this.heldUntil}),a=`{"results":[${i.join(",")}],${s.slice(1)}`,
o=r.slots>1?4e5:32e3;return!(!(a.length<=o&&Ed(this.store,r,a))&&this.fl||([this.Q,this.Un,this.dl]=[e,!1,n!==qt],this.writtenAt=Date.now(),0))}journal(e){return{results:this.results(),
inFlight:e,heldUntil:this.heldUntil}}cl(){let e=this.results().map(({seq:e,at:t,countedAt:r})=>({seq:e,at:t,countedAt:r,outcome:{type:v}}));return{results:e,isolate:e.length,heldUntil:this.heldUntil}}results(){
return[...this.hl.keys()].map(({result:e})=>e)}},Wd=class{constructor(e,t,r){this.worker=e,this.claim=t,this.hl=r,this.calls=0,this.servedAt=Date.now(),this.ended=0,this.isClosed=!1,
this.pl=!1,this.wl=!1,this.St=!1;let{ul:n,jobs:l,ml:i,Ar:s,$t:a,starts:o}=t;var u;this.yl=i.flatMap(({seq:e})=>{var t;return null!=(t=r.get(e))?t:[]}),this.gl=l.slice(),this.bl=Date.now()+t.vl,
this.$l=new Ud(s.store,n),this.kl=new Fd(a,n.starts,o),this.timings=s.state.timings,this.room=(u=s.Ye.rt,Math.max(2e3,Math.min(32e3,Wu(u)/2)))}*run(){let{worker:e,$l:t}=this,{Yr:r}=e;
for(e.tt.Ml=!1,r.clear(),r.an=!this.claim.ul.hasCheckpoints;!this.pl&&(yield*this.Al()););return!this.St&&r.dn()?t.journal(this.yl.filter(e=>!e.Gn).map(Bd)):(yield*Id(this.hl),t.cl())}*Al(){
let{worker:e,yl:t}=this,r=t.find(e=>e.Zn);if(r)return Date.now()-this.servedAt<=ln&&(yield*this.Sl(r));if(this.$l.count>0&&this.Tl())return!1;let n=Date.now()-e.mn.en>ln,l=t.find(({
state:e})=>e===We);if(!n){if(l)return yield*this.resume(l);if(yield*this.Dl())return!0}return 0===t.length?this.Nl():!this.pl&&!this.Ol()&&(yield*this.call())}Tl(){let e=this.ended*this.worker.wn;
return!0===this.worker.tt.Ml||this.wl||this.room<0||Date.now()+e>=this.bl}Ol(){let{ul:e,jl:t,ql:r}=this.claim;return!(!t||this.isClosed||this.gl.length>0||0===this.$l.count)&&(r||this.calls>0&&this.yl.length<=e.slots/2)}xl(e){
var t;return(null==(t=dn(this.timings,e))?qt:t.busy)!==qt}inFlight(){let e=this.gl.slice(0,Math.max(0,this.claim.ul.slots-this.yl.length)),t=e.findIndex(e=>!this.xl(e));return[...this.yl.map(Bd),
...(t<0?e:e.slice(0,t)).map(({seq:e})=>e)]}checkpoint(e){let t=e&&(this.claim.ul.isolated||!this.xl(e)),r=t?[...new Set([...this.yl.map(Bd),e.seq])]:this.inFlight();return this.pl||(this.pl=!this.$l.checkpoint(r,
t?e.seq:qt)),!this.pl}ol(e){let t=this.yl.filter(({Pn:e})=>e).length;return e.attempt.suspended?0:this.kl.ol(t)}El(){let[e]=this.gl;if(!e||this.isClosed||this.yl.length>=this.claim.ul.slots)return;
let t=this.yl.map(e=>e.job);return vd(this.worker,e,this.timings,t)?e:qt}*Dl(){var e;let{worker:t,claim:r,hl:n}=this,l=this.El();if(!l||this.ol(l)>Date.now()||!this.checkpoint(l))return!1;
this.gl.shift();let i=null!=(e=n.get(l.seq))?e:new qd(t,r.Ar,l,r.Cl.get(l.seq));return n.set(l.seq,i),this.yl.push(i),yield*this.Hn(i),!0}Nl(){let e=this.claim.Rl&&!this.pl?this.El():qt,
t=e?this.ol(e):1/0,r=t<this.bl&&!bd(this.worker,t);return!!(e&&r&&this.checkpoint(e))&&(bi(t-Date.now()),!0)}*resume(e){var t;let r=dn(this.timings,e.job),n=Math.max(e._n.times.stretch,
null!=(t=null==r?qt:r.longest)?t:0),l=this.yl.filter(({Gn:e})=>!e).map(({job:e})=>e),i=bn(this.timings,l),s=gn(r,n,i)<=gd(this.worker)&&!bd(this.worker);return!(e.Gn&&e.hasMoved&&!s||!this.checkpoint(e.job)||(yield*this.Hn(e),
0))}Jl(e){var t;if(1===this.yl.length)return 0;let{job:r,_n:n}=this.hl.get(e),{usual:l,load:i=0}=null!=(t=dn(this.timings,r))?t:{};return l===qt?qt:Math.max(0,i-n.stretch.load)}*call(){
let{worker:e,$l:t}=this,{mn:r}=e;if(!this.checkpoint())return!1;if(r.en===1/0)return yield Promise.race(this.yl.map(e=>e.qn())),!0;let[n,l]=[Date.now(),r.fetcher.heldUntil],i=yield*r.nn(gd(e),
e=>this.Jl(e));if(!i)return yield*this.Fl();this.calls++,t.writtenAt=this.servedAt=Date.now();for(let[e,r]of i){let l=this.hl.get(e);l._n.add(r),this.Ul(l,i.size>10?Date.now():n+250),
t.add(l)}return r.fetcher.heldUntil>l&&this.Wl(r.fetcher.heldUntil),!0}*Sl(e){let{worker:t}=this;return this.yl.length>1&&gd(t)+5e3<yn(t.Bl)?yield*this.Fl():!((Date.now()-this.$l.writtenAt>1e3||this.claim.ul.isolated)&&!this.checkpoint(e.job)||(yield*this.Hn(e),
0))}*Fl(){for(let e of this.yl.filter(e=>!e.Gn))e._n.stretch.time>nn/2&&(e.result.outcome={type:"died"}),yield*e.close(),this.Et(e);return this.worker.Il=!0,!1}Wl(e){var t;this.$l.heldUntil=Math.max(null!=(t=this.$l.heldUntil)?t:0,
e),this.isClosed=!0,this.wl=!0}Ul(e,t){e.Pn&&(e.Pn=!1,e.result.countedAt=t,this.kl.count(t))}*Hn(e){var t,r;let{worker:n}=this,{job:l}=e,i=Date.now();yield*e.Hn(),n.isFresh=!1;let{
result:s}=e;if((null==(t=s.ran)?qt:t.shared)&&(n.Bl=Math.max(n.Bl,Date.now()-i)),s.ran&&e.state!==y&&this.Ul(e,s.ran.from),e.Wn&&(this.St=this.pl=!0),e.state!==we)return s.log&&(this.room-=ni(null==(r=s.log[s.log.length-1])?qt:r.result)),
this.$l.add(e);this.Et(e),this.ended++,this.timings=pn(this.timings,l,s),this.room-=(({data:e,policy:t,origin:r},{outcome:n,children:l,log:i})=>{let s=ni(l)+ni(null==i?qt:i.map(e=>[e.result,
e.params]));if(n.type===$&&r.role&&!t.onSuccess)return s;if(n.type===$)return s+ni(n.result);if(n.type!==ee)return s;let{length:a}=n.message;return s+a+(t.onFailure?a+ni(e):0)})(l,
s),e.Vn&&this.Wl(e.Vn),s.outcome.type===Y&&(this.isClosed=!0)}Et(e){this.hl.delete(e.job.seq),this.yl=this.yl.filter(t=>t!==e),this.$l.add(e)}},Bd=({job:e})=>e.seq,Id=function*(e,t=new Set){
for(let[r,n]of e)t.has(r)?n.Xn():e.delete(r)&&(yield*n.close())},Ld=function*(e,t,r){let n=((e,{jobs:t,Ar:r})=>[...Jd(e,t)].flatMap(([t,n])=>{e.Yr.clear();let l=t.before(n,e=>nu(r,
e));return e.isFresh&&(e.isFresh=Date.now()-e.tt.startedAt<15e3),l}))(e,t),l=new Set(n.map(({seq:e})=>e)),i=t.jobs.filter(({seq:e})=>!l.has(e)),s=i.filter(e=>{var t;return null==(t=r.get(e.seq))?qt:t.zn(e)}),
a=new Set([...t.ml,...s].map(({seq:e})=>e));return yield*Id(r,a),((e,t,r,n)=>{let{ul:l,Ar:i,ml:s,jobs:a}=t,o=Jd(e,[...s,...a]);if(0===o.size)return r;l.hasCheckpoints&&r.results.length>0&&Ed(i.store,
l,JSON.stringify(r));let u=[...n,...r.results],h=new Map(u.map(e=>[e.seq,e]));for(let[e,t]of o){let r=t.filter(({seq:e})=>h.has(e));e.after(r.map(e=>[e,h.get(e.seq)]))}for(let{outcome:t}of u)t.type===fe&&t.reason&&e.problems.push({
code:dt,message:t.reason});return{...r,results:u}})(e,t,yield*new Wd(e,{...t,jobs:i},r).run(),n)},_d=({Ye:e},{data:t,input:r})=>({data:e.rt.Ae(t),input:e.rt.Ae(r)}),Pd=({Ye:e},t,r)=>{
let n=r===qt?qt:e.mt(V,r,ts).pop();if(!n||n.kind===t)return n;throw new zt(i,`The id ${tr(r)} belongs to an unfinished ${n.kind}, so a ${t} cannot have it.`)},Gd=(e,t,r)=>new zt(i,
`The id ${tr(e)} belongs to unfinished work of ${t}, so ${r} cannot have it. Put the purpose in the id, as in "invoice-17", or give a job "replace" to overwrite that work.`),zd=(e,
t,r)=>{let n=Pd(e,Qe in t?Z:w,t.id),l=Hi(t.spec),i=(null==n?qt:n.seq)===r||"replace"in t&&t.replace;if(!n||i||Ki(n)===l)return n;throw Gd(t.id,Ki(n),l)},Zd=({Ye:e},{unique:t,spec:r})=>(t?e.mt("unique",
t,ts):[]).filter(e=>Ki(e)===Hi(r)).pop(),Xd=({id:e,unique:t})=>{return[...e===qt?[]:[Fo(e)],...t?[(r=t,`unique:${r}`)]:[]];var r},Hd=({Ye:e},t)=>{var r;for(let n of Xd(t)){let l=e.reservations.find(n,
Hi(t.spec));if(l)return typeof l.holder===s?e.nt(l.holder):null!=(r=l.holder)?r:t.id}},Kd=({Ye:e,now:t},r,n)=>{var l,i;if(r.uniqueFor)for(let s of Xd(r)){let a=s===Fo(null!=(l=n.id)?l:"")?qt:null!=(i=n.id)?i:n.seq;
e.reservations.add(s,{owner:Ki(n),until:t+r.uniqueFor,holder:a})}},Yd=(e,t,r={})=>{var n,l,i;let{Ye:s,state:a}=e,o=zd(e,t,r.caller),u=null!=o?o:Zd(e,t),h=u!==qt&&u.seq===r.caller;if(u&&!h&&(!o||!t.replace))return{
id:s.Z(u)};let f=u?qt:Hd(e,t);if(f!==qt)return{id:f};if(o&&!h&&!Dr(a,o.seq)&&!(({attempt:e,checkpoint:t})=>!0===e.suspended||t.step!==qt||!0===t.hasLog)(o))return((e,t,r)=>{var n,l,
i;let{group:s}=t.policy,a=s===qt?qt:bs.group(t.queue,s),o=null!=(l=null==(n=t.lines)?qt:n.names.filter(e=>e!==a))?l:[],u=r.spec.policy.group===s&&r.spec.queue===t.queue||r.spec.policy.group===qt?null==(i=t.lines)?qt:i.place:e.Ye.nextSeq(),
h={..._d(e,r),id:t.id,unique:r.unique,origin:t.origin,lines:o.length>0||u?{names:o,place:u}:qt};Mu(e,...bu(e,Gr(t.seq,r,h)))})(e,o,t),{id:s.Z(o)};let d=u&&bs.successors(u.seq);d&&!(null==(n=u.lines)?qt:n.names.includes(d))&&Mu(e,
u,{type:"joinLine",name:d});let c={..._d(e,t),id:null!=(l=t.id)?l:t.childId,unique:t.unique,origin:null!=(i=r.origin)?i:{},lines:d?{names:[d]}:qt},p=Mu(e,...bu(e,Gr(s.nextSeq(),t,c),
r.place));return u||Kd(e,t,p),{id:s.Z(p),seq:p.seq}},Qd=(e,t,r={})=>{var n,l,i;let{Ye:s}=e,a=null!=(n=zd(e,t))?n:Zd(e,t),o=a?s.Z(a):Hd(e,t);if(o!==qt)return{id:o};let u=null!=(l=t.id)?l:t.childId,
h=ro(s.nextSeq(),{...t,id:u},null==(i=r.origin)?qt:i.parent),f={batch:{seq:h.seq,id:u}};t.items.forEach((n,l)=>{let i=Gr(s.nextSeq(),t,{..._d(e,n),origin:f});0===l||i.policy.group===qt?Mu(e,
...bu(e,i,r.place)):Mu(e,yu(i),{type:te,isBehind:!0})});let{length:d}=t.items;return Mu(e,h,{type:Ne,change:{total:d,open:d}}),Kd(e,t,h),{id:s.Z(h),seq:h.seq}},Vd=(e,t,r)=>{var n,l;
let{seq:i,id:s,data:a,input:o,steps:u}=t,h={spec:t,createdAt:e.now,runAt:r+(null!=(l=null==(n=u[0])?qt:n.delay)?l:0)},f={schedule:{seq:i,id:s,slot:r}},d={names:[bs.schedule(i)]};return Mu(e,
...bu(e,Gr(e.Ye.nextSeq(),h,{data:a,input:o,origin:f,lines:d})))},ec=({Ye:e},t)=>[...e.scan(es.batches)].filter(e=>e.rows&&e.name===t),tc=(e,t)=>ec(e,t).find(({rows:e})=>(null==e?qt:e.scanAt)!==qt),
rc=(e,t,r)=>{var n;let l=t.rows,i={...l,starts:l.starts+1,scanAt:null!=(n=l.scanAt)?n:0,retries:null!=r?r:l.retries};Au(e,vu(e,t,i,{},!0))},nc=(e,{seq:t,name:r})=>{var n;let l=()=>e.Ye.find(t,
[es.batches,es.failed]),i=l().counts.failed;for(let t of[...Wo(e,l(),p)])t.origin.role===Ze?e.Ye.remove(t):i--;return rc(e,null!=(n=tc(e,r))?n:l(),!0),Mu(e,l(),{type:Ne,change:{failed:-i,
total:-i}}),i},lc=({outcome:e})=>e.type!==v&&e.type!==k,ic=({Ye:e,now:t},r)=>{let n=new Map;return{entries:e.Qe(r).map(r=>{let{type:l,state:i,until:s=1/0,child:a}=r,o="map"===l&&i!==pe&&e.find(null!=a?a:0,
Go);if(o&&n.set(o.seq,Ef(e,o)),l!==_e||i!==pe||s>t)return r;let u={...r,state:de,finishedAt:s,result:{value:null}};return e.Ve(u),u}),maps:n}},sc=class{constructor(e,t){this.Mt=e,this.job=t}Ve(e,
t){var r,n;let{isNew:l,params:i,result:s,...a}=e;delete a.failure;let{Mt:o,job:u}=this,{Ye:h,now:f}=o,d=l?qt:this.find(Yo(a));if(!l&&!d)return;let c={...null!=d?d:{kind:H,seq:h.nextSeq(),
job:u.seq,state:pe,startedAt:f},...a,result:null!=(r=h.rt.Ae(s))?r:null==d?qt:d.result};if(h.Ve(c),null==(n=this.he)||n.set(Yo(c),c),l&&c.type===_e&&this.Ll(c),!i)return;let p={origin:{
parent:{job:u.seq,entry:c.seq}},place:t},w=Qe in i?Qd(o,i,p):Yd(o,i,p);h.Ve({...this.current(c),child:w.seq})}_l(e){return e.some(e=>{var t;return(null==(t=this.find(e))?qt:t.state)!==pe})}Ll(e){
var t;let r=[...this.entries().values()].find(t=>t.type===Pe&&t.name===e.name);r&&(Au(this.Mt,Vo(this.Mt,e,{result:r.result})),this.Mt.Ye.remove(r),null==(t=this.he)||t.delete(Yo(r)))}entries(){
var e;return null!=(e=this.he)?e:this.he=new Map((()=>[...this.Mt.Ye.scan(ds(this.job.seq))])().map(e=>[Yo(e),e]))}find(e){let t=this.entries().get(e);return t&&this.current(t)}current({
job:e,seq:t}){return this.Mt.Ye.get(ds(e),t)}},ac=(e,t,r=()=>!0)=>{let n=Math.min(2e3,e.ft.ht);for(let l of t){let t=e.Ye.et(l);if(n--<=0||!r(t))return!1;Mu(e,t,{type:ne})}return!0},
oc=({Ye:e},t)=>{let r=t=>({...t,stack:t.stack&&e.it.Y(t.stack)});return t.type===$?{...t,result:e.rt.Ae(t.result)}:t.type===ee?r(t):ee in t&&t.error?{...t,error:r(t.error)}:t},uc=(e,
t,r,n)=>{let l=lu(e,t),i=n.type===ee?n:ee in n?n.error:qt,s=Vr(t,r);if(s){let t=`will be retried after attempt ${s.attempt}`,n=Pr(r)?p:(null==i?qt:i.final)?"has a step that failed":t;
Hu(e,`${l} ${n}: ${s.trimmed?null==i?qt:i.message:s.message}`,Bt(null==i?qt:i.stack)),n===t&&cu(e,ot,r)}else r.attempt.delayedBy&&n.type!==v&&Hu(e,`${l} will be tried again: ${r.attempt.delayedBy}`)},
hc=(e,t,r,n,l)=>{let i=(({tt:e},t,r,n)=>{var l;if(t.origin.role!==pt||!(null==(l=e.Le.get(Xr(t).run))?qt:l.hooks)||"written"in r&&r.written)return r;let i=zs(t,r,n),s=r.type===$?r:(null==i?qt:i.final)&&i;
return s?{type:fe,ms:0,unwritten:s}:r})(e,t,r,null==l?qt:l.moved),s=Mu(e,t,{type:"ran",outcome:oc(e,i),at:n,advance:l,random:Math.random()});return uc(e,t,s,i),i.type===Y&&(({state:e},
t,r,n)=>{var l,i;let{run:s}=Xr(t),a=null!=(l=e.quotaHolds)?l:[],o=a.find(e=>e.run===s),u=Math.max(null!=(i=null==o?qt:o.until)?i:0,r+(t.policy.idempotent?cr:pr)),h=n===qt?qt:{left:n,
at:r+cr};e.quotaHolds=[...a.filter(e=>e!==o),{run:s,queue:t.queue,until:u,check:h}]})(e,t,n,i.left),i.type===fe&&i.holdsFunction&&i.reason&&(({state:e},t,r,n)=>{var l,i;let{run:s}=Xr(t),
a=null!=(i=null==(l=e.quotaHolds)?qt:l.filter(e=>e.run!==s))?i:[];e.quotaHolds=[...a,{run:s,queue:t.queue,until:r,sheet:n}]})(e,t,n+i.ms,i.reason),((e,t)=>{var r,n;t.origin.role===pt&&Pr(t)&&!t.checkpoint.hasLog&&(null!=(n=null==(r=zo(e,
t))?qt:r.counts.failed)?n:0)>200&&e.Ye.remove(t)})(e,s),s},fc=(e,t,r)=>{let{outcome:n,at:l,ran:s,cursor:a,moved:o,progress:u,children:h=[],log:f=[]}=r,d=((e,t,r)=>{var n;let l=new Map;
try{for(let i of r){if(i.id===qt)continue;zd(e,i,t.seq);let r=Hi(i.spec)+(Qe in i?" in a batch":""),s=null!=(n=l.get(i.id))?n:r;if(s!==r)throw Gd(i.id,s,r);l.set(i.id,r)}return}catch(e){
if(!Zt(e,i))throw e;return e.message}})(e,t,h);if(d)return void hc(e,t,{type:ee,message:d,final:!0},l);let c=h.length+f.length>0&&Bu(e.Ye.rt)?-t.seq:qt;if(((e,t,r,n)=>{let l=t.origin.role===Ze?pt:qt,
i={caller:t.seq,origin:{batch:t.origin.batch,role:l},place:n},s=0;for(let t of r)Qe in t?Qd(e,t,{place:n}):s+=Number(Yd(e,t,i).seq!==qt);let a=s>0&&zo(e,t);a&&Mu(e,a,{type:Ne,change:{
open:s,total:s}})})(e,t,h,c),r.scan)return((e,t,r)=>{e.Ye.remove(t);let n=zo(e,t);if(!(null==n?qt:n.rows))return;let l=r.starts!==n.rows.starts,i={...n.rows,backlog:r.backlog,scanAt:l?0:r.scanAt,
retries:l?n.rows.retries:qt},s=r.backlog-n.rows.backlog;Au(e,vu(e,n,i,{total:s,open:s-1},l))})(e,t,r.scan);let p=new sc(e,t);for(let e of f)p.Ve(e,c);let w=e.Ye.et(t.seq),m=f.length>0||qt;
for(let{failure:t}of f)!t||n.type===ee&&n.attempt&&n.message===t.message||(w=hc(e,w,{type:v,error:{...t,type:ee}},l));let y={startedAt:null==s?qt:s.from,cursor:a,moved:o,progress:u,
children:r.childIds,hasLog:m},g=((e,t,r)=>{let n=r.type===ue||[k,v,M].includes(r.type)&&Wu(e.rt)<6e4?e.Qe(t).filter(({type:e})=>e===Ie):[];if(0===n.length)return r;let l=n.map(({result:e})=>e&&be in e?e.value:null),
i=n.flatMap(Qi).reduce((e,t)=>e+Pi(t),Iu(l));if(i<195e3)return r;let s=`This job's steps have returned ${er(i)}, and the store is nearly full. Return less from each step, or configure "overflow" and retry it.`;
return{type:ee,message:s,final:!0}})(e.Ye,w,n),b=hc(e,w,g,l,y);g.type===M&&p._l(g.entries)&&Mu(e,b,{type:ne})},dc=(e,{seq:t,outcome:r,at:n,ran:l})=>{var i;let s=l&&[$,ee].includes(r.type)?e.Ye.get(es.history,
t):qt;if(!s||(null==(i=Lr(s))?qt:i.as)!==se||r.type===$&&!Hr(s))return;let a={type:"ran",outcome:oc(e,r),at:n,advance:{startedAt:null==l?qt:l.from}};_r(Us(s,a,e.now))||uc(e,s,Mu(e,
s,a),r)},cc=(e,t,r)=>{var n,l,i;let{Ye:s,state:a,tt:o,ft:u}=e,{results:h,heldUntil:f=0,isolate:d}=r,c=Er(a,t.queue),p=new Set(Sr(t)),w=((e,{level:t})=>{let r=2===t?Wu(e):0;return(e,
n,l)=>{if(t<2)return n;let{seq:i,at:s,ran:a,countedAt:o,outcome:u}=n,h=((e,{outcome:t,children:r=[],log:n=[]})=>{let l=!Hr(e)||e.policy.onSuccess||e.origin.parent,i=[...[...t.type===$&&l?[t.result]:[],
...n.map(({result:e})=>e)].filter(e=>ni(e)>Ru),...[...r,...n.flatMap(({params:e})=>null!=e?e:[])].flatMap(e=>Qe in e?e.items:e).map(e=>e.data)];return 0===i.length?0:Iu(i)+12*i.length})(e,
n);return h>0&&h>r?{seq:i,at:s,ran:a,countedAt:o,outcome:_u(e,h)}:(r-=h,u.type===ee?{...n,outcome:{...u,trimmed:!0}}:!(u.type===$&&0===h&&ni(u.result)>Ru)||l()&&t<4?n:{...n,outcome:{
type:$,resultLost:"The store was too full to keep it."}})}})(s.rt,u),m=null!=(n=t.saved)?n:0;f>(null!=(l=c.heldUntil)?l:0)&&(c.heldUntil=f);for(let t of h.slice(m,m+u.ht)){t.countedAt&&Sn(c,
o.Be,t.countedAt,1);let r=p.has(t.seq)?s.et(t.seq):qt;r?((null!=(i=t.ran)?i:t.outcome.type!==v&&!r.origin.role)&&(a.timings=pn(a.timings,r,t)),fc(e,r,w(r,t,()=>{var t;return(null==(t=zo(e,
r))?qt:t.keptFor)!==qt}))):dc(e,t)}if(m+u.ht<h.length)return t.saved=m+u.ht,!1;let y=h.filter(lc);return c.crashIsolation&&(c.crashIsolation.jobs-=y.length)<=0&&delete c.crashIsolation,
d&&(c.crashIsolation={jobs:d,alone:!1}),a.leases=a.leases.filter(e=>e!==t),!0},pc=(e,t,r)=>{var n;let{Ye:l,state:i,now:s}=e,a=r?null!=(n=r.inFlight)?n:[]:Sr(t),o=l.et(1===a.length?a[0]:null==r?qt:r.active);
if(o)Hu(e,`An execution died while it ran ${lu(e,o)}.`),o.status.type===K&&hc(e,o,{type:"died"},s);else if(a.length>1){Hu(e,`An execution died while it ran jobs of the queue "${t.queue}".`);
let n=r?!0===t.isolated:t.hasCheckpoints;Er(i,t.queue).crashIsolation={jobs:a.length,alone:n}}},wc=(e,{keptLock:t=[]})=>{for(let r of e.state.timings)t.includes(r.run)&&(r.keepsLock=!0)},
mc=({formerOwners:e=[]},t)=>e.filter(e=>e.owner===t).flatMap(({triggers:e})=>e),yc=2*dr,gc=2e3,bc=(e,t,r)=>e!==qt&&e>r&&e-r<=t?e:qt,vc=({tt:e,state:t})=>Cn(t).filter(({name:r})=>Tn(t,
r,e.Be)>0),$c=e=>{let{tt:t,state:r,now:n}=e,l=vc(e).filter(({name:e})=>{var l;let{rateLimit:i={count:1,per:kn}}=null!=(l=t.Be.queues.get(e))?l:{};return xn(r,i,n)});return Fn(Rn(l,
t.Be,n).map(e=>bc(e,kn,n)))},kc=function*(e,t,r){let n=r.concurrency>1&&!t.isFresh,l=0;for(let t of r.jobs()){let r=Jr(e.state,Xr(t).run,e.now);if(!r||!r.sheet&&t.attempt.unwritten)n&&t.attempt.rescued||(yield t);
else if(Mu(e,t,{type:"block",on:{type:Y,sheet:!!r.sheet||qt}}),++l>=e.ft.ht)return}},Mc={code:z,message:`This account installed a shared store, but "sharedStore" is not configured in this execution, so its jobs must wait. ${Ht} If that store is no longer used, call JobBroker.uninstall().`},
Ac=({state:e,tt:t},r)=>{let n=Cn(e).filter(({name:e,waiting:r})=>r>0&&!t.Be.queues.has(e)).map(({name:e,waiting:t})=>({code:z,message:`The queue "${e}" is not declared in this execution, so its ${Vt(t,
w)} must wait. ${Ht}`}));if(e.ownerToken===qt||t.Be.sharedStore||n.push(Mc),r)return n;if(e.configured&&!t.Be.isConfigured&&0===n.length){let t=`Jobs were enqueued under settings that this worker lacks. ${Ht}`;
n.push({code:z,message:t}),delete e.configured}if(e.unreported){let{count:t,samples:r}=e.unreported,l=t>r.length?[`And ${t-r.length} more.`]:[],i=[`${Vt(t,st)}; see listJobs({ state: 'failed' }).`,
...r];n.push({code:it,message:[...i,...l].join(" | ")}),delete e.unreported}return n},Sc=({state:e},{scope:t,ownerToken:r})=>t===ke&&e.owner!==r,Tc=({state:e,Ye:t,now:r},{pn:n},l)=>{
n.type===wt&&null!==t.rt.he&&(e.runtime=Wr(e.runtime,jr,r,l))},Dc=({state:e},t=0)=>{var r;let{length:n=0}=null!=(r=e.wake.extras)?r:{};return n>0&&n<t},Nc=class{constructor(e,t,r){
this.Mt=e,this.worker=t,this.Wt=r,this.Pl=0;let n=(({tt:e,state:t})=>{let{handler:r}=t.wake;return!e.Be.triggerFunction&&r&&mi(e._e,r)?r:qt})(e);Tc(e,t,e.now-t.Gl),delete e.state.stalled,
this.result=this.decide();let{type:l}=this.result,i=l===mt;i&&Tc(e,t,250);let s=r.isFirst&&t.pn.type===ut,a=l===yt||"deposed"===l||s?qt:Xh(e,i);this.tr={Pt:i,triggerFunction:n,extras:a,
ar:Sc(e,r)}}decide(){var e,t;let{Mt:r,worker:n,Wt:l}=this,{tt:i,state:s,now:a}=r,o=null==(e=l.finished)?qt:e.claim;(null==o?qt:o.zl)&&a-o.ul.claimedAt<fr&&s.nextSeq>(null!=(t=i.or)?t:1/0)&&(this.Pl=n.Pl+1);
let u=((e,t,{finished:r,hl:n,Zl:l})=>{var i;let{Ye:s,state:a,now:o}=e,u=a.leases.filter(e=>e.worker===t.id);for(let t of u)if(!cc(e,t,t.id===(null==r?qt:r.claim.ul.id)?r.journal:{results:[]}))return;
if(r){let{claim:t,journal:n}=r,s=[...t.jobs,...t.ml];o>t.ul.expiresAt&&((e,t,{results:r})=>{var n,l,i,s;let{Ye:a,state:o}=e,u=rn-(null!=(n=o.executionLimit)?n:tn);for(let e of o.leases)e.expiresAt+=u;
o.executionLimit=rn;for(let n of r.filter(({outcome:e})=>e.type===$)){let r=t.find(({seq:e})=>e===n.seq),u=a.find(n.seq,[es.pending,es.failed]);if(!r||!u||u.checkpoint.step!==r.checkpoint.step)continue;
Pr(u)&&(u=Mu(e,u,{type:"reopen",isBehind:!1}));for(let e of o.leases)e.gaps=kr(Sr(e).filter(e=>e!==n.seq));o.timings=pn(o.timings,u,n);let h=(null!=(l=u.checkpoint.children)?l:0)-(null!=(i=r.checkpoint.children)?i:0);
fc(e,u,{...n,children:null==(s=n.children)?qt:s.slice(h),log:qt})}})(e,u.length>0||l?[]:s,n);for(let e of t.jobs.slice(-1))null==(i=dn(a.timings,e))||delete i.keepsLock}let h=[...n.values()].filter(({
Gn:e})=>!e&&u.length>0);return{ml:h.flatMap(({job:e})=>{var t;return null!=(t=s.et(e.seq))?t:[]}).filter(({status:e})=>e.type===K),Xl:h.filter(({Pn:e})=>e).length,Gn(e){var t;return!0===(null==(t=n.get(e.seq))?qt:t.zn(e))}}})(r,
n,l);if(!u)return{type:yt,isSaved:!1};let h=!l.Zl&&!Sc(r,l);h&&l.isFirst&&((e,{pn:t})=>{"task"===t.type&&(({tasks:e},t)=>{e&&(e.pending=e.pending.filter(e=>e.number!==t))})(e.state,
t.number),t.type===wt&&(((e,t,r)=>{var n,l,i;let s=Va(e).find(({id:e})=>e===r||Number(e)===r),a=e.standing?Se:Te;s&&e.predecessor&&[e.predecessor,e[a]].includes(s)&&(eo(e,[s===e.predecessor?null==(n=e[a])?qt:n.id:e.predecessor.id]),
e[a]=s,delete e.predecessor);let o=null!=s?s:[e.alarm,...null!=(l=e.extras)?l:[]].find(e=>e&&!e.every&&e.at<=t),u=o!==qt&&!o.every,h=e.ticker&&(s===e.ticker||!vh(e.ticker,t));e.ticker&&h&&(e.ticker.at=t);
let f=e[a];!f||!h&&u||(f.at=t),u&&(eo(e,[o.id]),o===e.alarm?delete e.alarm:e.extras=null==(i=e.extras)?qt:i.filter(e=>e!==o))})(e.state.wake,e.now,t.uid),null===e.Ye.rt.he&&Hu(e,"A trigger fired, but there is no job store. If all properties were deleted, the jobs went with them."))})(r,
n);let f=h&&((e,t)=>{var r,n;let{state:l,store:i,tt:s,now:a}=e,o=t&&l.leases.some(e=>a>e.claimedAt+e.expected+2e4)?(e=>ki(()=>{var t;return JSON.parse(null!=(t=e.Je("farewell"))?t:"")}))(i):qt;
for(let t of l.leases){let u=t.worker===(null==o?qt:o.worker);if(t.expiresAt>a&&!u)continue;let h=Cd(i,t);if(!cc(e,t,null!=h?h:{results:[]}))return!1;let f=u?o.at:t.expiresAt,d=null!=(r=null==h?qt:h.results.filter(({
countedAt:e})=>e).map(({seq:e})=>e))?r:[],c=h?null==(n=h.inFlight)?qt:n.filter(e=>!d.includes(e)).length:t.starts;Sn(Er(l,t.queue),s.Be,f,null!=c?c:0),l.runtime=Wr(l.runtime,jr,f,f-t.claimedAt),
u&&wc(e,o),pc(e,t,h)}return!0})(r,l.isFirst),d=this.Pl<3&&!(l.Hl&&(({state:{sleeper:e}},t)=>e!==qt&&e.deadline>t.deadline)(r,n)),c=f&&d&&!n.Il;c&&((e=>{var t;let{Ye:r,state:n,now:l}=e;
ac(e,r.yt("timeout"));let i=null==(t=n.quotaHolds)?qt:t.filter(t=>((({tt:e,now:t},r)=>{var n;if(!r.check||r.check.at>t||r.until<=t)return;let l=null!=(n=$f(e._e))?n:r.check.left;l>r.check.left?r.until=t:r.check={
left:l,at:t+cr}})(e,t),t.until>l||!ac(e,r.seqs(vs(bs.quota(t.run))))));n.quotaHolds=(null==i?qt:i.length)?i:qt,(e=>{let{Ye:t,store:r,state:n}=e;if(!n.lackingRoom||Wu(t.rt)<=0)return;
r.space.te=r.Re().others;let l=Wu(t.rt);ac(e,t.seqs(vs(bs.room)),({attempt:e})=>{var t;return(l-=null!=(t=e.room)?t:0)>=0})})(e)})(r),(e=>{let{Ye:t,state:r,ft:n}=e;if(r.paused)return;
let l=[...t.yt("fineSchedule"),...t.yt(X)];for(let r of l.slice(0,Math.min(n.ht,500))){let n=t.get(es.schedules,r),l=Mu(e,n,{type:"fire"});l.runs>n.runs&&Vd(e,l,l.lastAt)}})(r));let p=((e,
t,r,n)=>{var l,i,s,a;let{tt:o,state:u,now:h}=e,{ml:f,Xl:d}=r,c=f.map(({seq:e})=>e),p=n&&u.leases.length<20,w=t.pn.type===ut,m=p&&!f[0]?Ph(e,w):[],y=f[0]?Lh(e,Er(u,f[0].queue),c):((e,
t,r)=>{var n;let l=Bu(e.Ye.rt);return null==(n=r.filter(e=>e.room>0).flatMap(r=>{var n;let[i]=kc(e,t,r);return i&&vd(t,i,e.state.timings,[])&&(t.pn.type!==wt||(({tt:e,state:t,now:r},
n)=>{var l;let{usual:i=0,longest:s=0}=null!=(l=dn(t.timings,n))?l:{};return t.runtimeNeeded=Math.min(i,s),!(En(t,e.Be,r)>r||(delete t.runtimeNeeded,0))})(e,i))?{backlog:r,turn:i.attempt.rescued||i.origin.subject&&l?-1:null!=(n=r.queue.servedAt)?n:0}:[]}).sort((e,
t)=>e.turn-t.turn)[0])?qt:n.backlog})(e,t,m);if(!y)return;let{queue:g,$t:b}=y,v=((e,{queue:t,$t:r})=>{let{tt:n,state:l,now:i}=e;if(!r||n.Be.cloudTasks||!xn(l,r,i))return!1;let s=vc(e).filter(e=>e!==t);
return Rn(s,n.Be,i).every(e=>e>i+ln)})(e,y),$=p&&_h(e,g,w),k=$?y:{...y,*jobs(){}},{jobs:M,starts:A,expected:S,slots:T,vl:D}=((e,t,r,{ml:n,Xl:l},i)=>{var s;let{state:a,now:o}=e,{queue:u,
$t:h,room:f}=r,d=Nn(u,h,o,i),c=[],[p,w,m,y]=[l,0,1,0],g=ln,b=e=>{var t,n;let l=dn(a.timings,e);return m=Math.max(m,Math.min(f,wn(l))),y+=Number((null==l?qt:l.busy)!==qt),w+=null!=(t=mn(e,
l))?t:1/0,e.origin.role===pt&&m>1&&r.concurrency>sn&&(g=2e4),e.origin.role!==Ze&&!(e.attempt.rescued||(null==l?qt:l.keepsLock)||(null==(n=u.crashIsolation)?qt:n.alone))&&c.length<2e3&&(w<g||(null==l?qt:l.busy)!==qt&&y%m>0)},
v=null==(s=n.map(b).pop())||s;for(let l of v?kc(e,t,r):[]){let e=c.length+n.length===0;if(!l.attempt.suspended&&p>=d||l.attempt.rescued&&!e)break;if(p+=Number(!l.attempt.suspended),
c.push(l),!b(l))break}return{jobs:c,starts:p,expected:w,vl:g,slots:Math.max(n.length,Math.min(m,n.length+c.length))}})(e,t,k,r,v?ln:0),N=[...f,...M],O=b?Math.max(T,Math.ceil(b.per*N.length/S)):1/0,
j=o.startedAt+(null!=(l=u.executionLimit)?l:tn)+3e3,q={id:`${t.id}-${++t.leases}`,worker:t.id,queue:g.name,gaps:kr(N.map(({seq:e})=>e)),slots:T,starts:Math.max(d,Math.min(A,O,null!=(i=null==b?qt:b.count)?i:1/0)),
hasCheckpoints:g.crashIsolation!==qt||N.some(({policy:e})=>!e.idempotent),isolated:g.crashIsolation&&!0,claimedAt:h,expected:S===1/0?0:Math.round(Math.min(S,j-h)),expiresAt:j};u.leases.push(q),
null!=u.secret||(u.secret=xi()),g.servedAt=h,((e,t)=>{for(let r of new Set(t.flatMap(({origin:e})=>{var t,r;return null!=(r=null==(t=e.batch)?qt:t.seq)?r:[]}))){let t=e.Ye.get(es.batches,
r);t&&t.startedAt===qt&&Mu(e,t,{type:Oe})}})(e,M);let x=M.filter(e=>e.checkpoint.hasLog&&!r.Gn(e)),E=$&&g.waiting>N.length&&y.kt(0)>M.length&&!(null==(s=g.crashIsolation)?qt:s.alone),
[C]=N.slice(-1),R=M.length>=g.waiting;return t.Kl[R?te:"delete"](g.name),{ul:q,ml:f,jobs:M,Cl:new Map(x.map(t=>[t.seq,ic(e,t)])),Ar:e,$t:b,starts:g.starts,Rl:v,jl:E,ql:y.room>T&&!(null==C?qt:C.attempt.rescued)&&(null==(a=dn(u.timings,
C))?qt:a.busy)===qt,zl:!f[0]&&m.every(e=>t.Kl.has(e.queue.name)),vl:D}})(r,n,u,c);if(p)return{type:"run",claim:p};if(Sc(r,l)){let e=[r.Ye.rt.ue.triggerNote].find(e=>(null==e?qt:e.owner)===l.ownerToken);
return{type:"deposed",triggers:mc(s,l.ownerToken),note:e}}if(!f||c&&(e=>{var t,r;let{Ye:n,state:l}=e,[i]=l.lackingRoom?n.seqs(vs(bs.room)):[];if(i===qt)return!1;let s=Wu(n.rt),a=Vu(e,
2);if(qu(n.rt,0),a||Wu(n.rt)>s)return!0;let o=(null!=(r=null==(t=n.et(i))?qt:t.attempt.room)?r:0)-s;return 0===l.leases.length&&o>0&&o<=l.retention.kept.bytes&&Vu(e,4)})(r))return{
type:yt,isSaved:!0};r.Ye.vt();let w=((e,t)=>{var r,n,l;let{state:i,now:s}=e;if(t.pn.type===ut){let n=null!=(r=$c(e))?r:1/0;return n+gc>t.deadline||bd(t,n)?qt:n}let a=null!=(n=(e=>{
let{tt:t,state:r,now:n}=e;if(!t.Be.cloudTasks&&!(r.paused||En(r,t.Be,n)>n))return Fn([bc(r.timers.fineSchedule,dr,n),$c(e)])})(e))?n:(({state:e,now:t},r)=>{let{sleeper:n,leases:l}=e;
if(!n||0===l.length||r.leases>0)return!1;let i=n.deadline-t;return n.worker===r.id?t<r.deadline-nn+yc:i>0&&i<=yc})(e,t)?s+2e3:qt;if((null==(l=i.sleeper)?qt:l.worker)===t.id&&delete i.sleeper,
a===qt||a+gc>t.deadline)return;let o=i.sleeper;return o&&s<o.until+gc&&o.until<=a&&(o.deadline-s>yc||o.deadline>=t.deadline)?qt:(i.sleeper={worker:t.id,until:a,deadline:t.deadline},
a)})(r,n);return w===qt?{type:mt,problems:Ac(r,n.Yl)}:{type:Le,until:w}}},Oc=(e,t)=>{let r,{tt:n}=e,{scope:l,ur:i,finished:s}=t,{Ge:a}=n;try{r=gf(n,Ve,n=>r=new Nc(n,e,t),{scope:l,ur:i,
tr(e){return e.tr}})}catch(t){throw Zt(t,$e)&&(null==r?qt:r.result.type)===mt&&e.problems.push(...r.result.problems),t}let{Mt:o,result:u,tr:h,Pl:f}=r;Object.assign(e,{Gl:o.now,Pl:f});
let d=null==s?qt:s.journal.results.filter(lc);return(null==d?qt:d.length)&&u.type!==yt&&(e.wn=(n.Ge-a)/d.length),Dc(o,h.extras)&&ki(()=>(({tt:e},t,r)=>{let n=e=>({extras:Xh(e,!1),Mt:e});
for(let l=0;l<2&&!e.Ht&&!e.Kt;l++){let{extras:l,Mt:i}=gf(e,Ve,n,{scope:t,tr(e){return{extras:e.extras,triggerFunction:r}}});if(!Dc(i,l))return}})(e,l,h.triggerFunction)),u},jc=[2,5,
10,20].map(e=>e*fr),qc=({tt:e},t,r)=>{if(!Zt(r,ge,L,z))return;let n=e=>{var n,l;let{state:i,now:s}=e,a=(null!=(l=null==(n=i.stalled)?qt:n.count)?l:0)+1,o=a<=3?0:Math.min(cr,2**(a-3)*dr);
return i.stalled={count:a,until:s+o,reason:Qt(Xt(r),300)},{Pt:!0,ar:Sc(e,t)}};ki(()=>gf(e,Ve,n,{scope:t.scope,tr:e=>e}))},xc=({claim:e,journal:t})=>{let r=e.jobs.filter(e=>t.results.some(({
seq:t})=>t===e.seq));return[...new Set(r.map(e=>Xr(e).run))]},Ec=(e,t)=>{var r,n,l;let{finished:i}=t,[s]=null!=(r=null==i?qt:i.claim.jobs.slice(-1))?r:[],a=s&&(null==(l=dn(null!=(n=null==i?qt:i.claim.Ar.state.timings)?n:[],
s))?qt:l.keepsLock);for(let r=0;;r++)try{return Oc(e,{...t,Zl:i&&r>0,ur:a&&fr})}catch(n){let l=Zt(n,"STORE_BUSY"),s=null==i?qt:i.claim.Ar.store;s&&Ed(s,i.claim.ul,JSON.stringify(i.journal));
let o=l&&(a||r>0)?qt:jc[r];if((Zt(n,$e)||i&&(l||Zt(n,L)))&&o!==qt&&o<gd(e)){bi(o);continue}let u=l&&i?xc(i):qt;if(s&&Rd(s,{worker:e.id,at:Date.now(),keptLock:u}),qc(e,t,n),u){let t="A handler that takes the lock must release it. Until it does, its jobs run one to an execution.";
Ha(e.tt,ee,`The lock stayed taken after ${u.join(d)} had run. ${t}`)}if(l&&a)return;throw n}},Cc=function*(e,t,r){var n;let l=new Map,i={scope:t,ownerToken:r,hl:l,isFirst:!0};for(;
;){let s=null!=(n=Ec(e,i))?n:{type:mt,problems:[]};if(s.type!==yt)if(i={scope:t,ownerToken:r,hl:l,isFirst:!1,Hl:s.type===Le},"run"!==s.type){if(yield*Id(l),s.type!==Le)return s;e.isFresh=!1,
bi(s.until-Date.now())}else i.finished={claim:s.claim,journal:yield*Ld(e,s.claim,l)};else s.isSaved&&delete i.finished}},Rc=e=>(t=>{let r=t.next();if(!r.done)return e.Yl=!0,(async()=>{
for(;!r.done;)r=await Promise.resolve(r.value).then(e=>t.next(e),e=>t.throw(e))})()})(function*(e){let t,{tt:r}=e,n=e=>{var t;return null==(t=Ya(r,e,"",()=>{}))?qt:t()};n(gt);try{t=yield*function*(e){
let{tt:t}=e,r=function*(){let t=yield*Cc(e,Me);return t.type===mt?t.problems:[]};if(!t.Be.sharedStore)return yield*r();let{ownerToken:n,wake:l}=bf(t,({state:e})=>e,Me),i=n===qt||to(l).length>0||l.retired?yield*r():[];
if(n===qt)return i;let s=yield*Cc(e,ke,n);return s.type===mt?[...i,...s.problems]:(gf(t,nt,({state:e,Ye:r})=>{var l;null!=(l=r.rt.ue).triggerNote||(l.triggerNote=s.note),eo(e.wake,
s.triggers);let i=sf(t,ke).owner===n;e.ownerToken!==n||i||delete e.ownerToken},{scope:Me}),[...i,...yield*r()])}(e)}catch(e){throw Ha(r,ee,Xt(e)),e}finally{n(bt)}t=[...new Map([...e.problems,
...t].map(e=>[e.message,e])).values()];for(let{code:e,message:n}of t)e===z&&Ha(r,ee,n);let l=Ka(t.map(({message:e})=>e).join(" | "));if(t[0])throw new zt(t[0].code,`JobBroker: ${l}`)}(e)),
Jc=e=>({level:"ok",message:e}),Fc=(e,t)=>({level:"warning",message:e,mend:t}),Uc=(e,t)=>({level:ee,message:e,mend:t}),Wc="JobBrokerWakeUpReceived",Bc=/^\{"jobBrokerWakeUp":(\d{1,15}),"signature":"[\w-]{43}"\}$/,
Ic={name:"overflow",mend:'Check that "overflow" returns a folder that exists and that this account may edit.',run(e){let{folder:t}=Ua(e).fe;if(!t)return[];let r=`JobBroker-probe-${qi()}`;
t.W(r,r);let n=t.B(r);return t.remove(r),n===r?Jc("Files can be written, read and removed."):Uc("A file did not keep its text.",this.mend)}},Lc={name:"cloud tasks",mend:"Check that the queue exists, that this account may add tasks to it, that the Cloud Tasks API is enabled in the script's Cloud project, and that appsscript.json lists its scope.",
run(e){let t=e.Be.cloudTasks;if(!t)return[];let r=gf(e,nt,({state:e})=>(Yh(e).sent++,Yh(e)));return Vh(t,r,r.sent,Date.now()),Jc("Tasks can be created.")}},_c={name:"web app",mend:"Begin doPost with: const reply = JobBroker.consumeRequest(event, globalThis); if (reply) return reply; Then deploy a new version that executes as this account and that anyone can access.",
run(e,t){let r=e.Be.cloudTasks;if(!r)return[];if(!mi(t,"doPost"))return Uc("The script has no doPost.",this.mend);let n=gf(e,nt,({state:e})=>Yh(e));return((e,t)=>$i("Calling the web app",
()=>Ih(e,e.webAppUrl,t).getContentText()))(r,Qh(n,0)).includes(Wc)?Jc("The web app answers wake-ups."):Uc("The web app did not answer a signed wake-up.",this.mend)}},Pc=[Ic,Lc,_c],
Gc="Try again in a few minutes. A used-up daily quota takes up to 24 hours.",zc={name:"lock",mend:"Do not hold that lock across slow work, or while calling JobBroker.",run:e=>Ua(e).lock._(()=>Jc("The lock can be taken."))},
Zc={name:"cache",mend:Gc,run(e){let{Oe:t,G:r}=Ua(e),n=qi();return $i("Using the cache",()=>(t.cache.put(`${r}probe`,n,60),t.cache.get(`${r}probe`)))===n?Jc("The cache keeps what it is given."):Fc("The cache lost a value at once. Without it, a kill repeats up to 10 s of work.",
Gc)}},Xc={name:"compression",mend:"Report this as a fault in JobBroker, and enqueue nothing until it is mended.",run(){let e="Z\xfcrich \u6771\u4eac \u{1f642}";return Ni(Di(e))===e?Jc("Text survives compression."):Uc("Text does not survive compression.",
this.mend)}},Hc={name:"time zones",mend:'Set "runtimeVersion": "V8" in appsscript.json. Until then, use no calendar rules.',run(e,t){var r;let n=(e,t)=>new Intl.DateTimeFormat("en-GB",
{timeZone:e,hour:"2-digit"}).format(Date.UTC(2027,t,15,12));if("13,14,21"!==[n(vt,0),n(vt,6),n("Asia/Tokyo",0)].join())return Uc("Intl ignores time zones here.",this.mend);let l=null==(r=t.Session)?qt:r.getScriptTimeZone(),
i=Ia(e);return e.Be.timeZone||l===i?Jc(`Intl knows time zones. Schedules with no timeZone() use ${i}.`):Fc(`The script's zone is ${l}, but the library is told ${null!=i?i:"its own"}.`,
`Add at the top level of the script: JobBroker.configure({ timeZone: '${l}' });`)}},Kc=[zc,Zc,Xc,Hc],Yc='Leave alone the properties and files whose names begin with "JobBroker".',Qc=({
fe:e,space:t},r)=>!e.folder&&r>.85*t.ne,Vc={name:"space",mend:"If the property store is full, delete some of your own properties. Otherwise try again later.",run(e){let t=Ua(e),{ours:r,
others:n}=t.Re(),l=`JobBroker uses ${er(r)} of the property store, and others ${er(n)}.`;return Qc(t,r)?Fc(`${l} It is nearly full.`,'Let jobs finish, or configure "overflow".'):r+n>45e4?Uc(`${l} It is full or nearly so.`,
"Delete some of the other properties."):($i("Writing a property",()=>{t.Oe.properties.setProperty(`${t.G}probe`,"probe"),t.Oe.properties.deleteProperty(`${t.G}probe`)}),Jc(l))}},ep={
name:"store",mend:"Do as the message says. Nothing that is stored has been changed.",run:e=>bf(e,({Ye:{rt:e},state:t,store:r})=>{e.ye.pages.forEach(e.ye.load);let n=((e,t)=>{let r=Rh(t),
n=r.some(({file:e})=>e)?e.fe.H().names():[],l=new Set([...e.keys(),...n]);return r.filter(t=>!(t=>t.file?[t.file]:e.fe.z(t))(t).every(e=>l.has(e))).length})(r,e),l=[];if(t.damage&&l.push(Uc(t.damage.message,
`${Yc} Enqueue the lost work again.`)),n>0){let e=`The data of ${Vt(n,w)} was deleted; each fails when it is due.`;l.push(Uc(e,Yc))}return l.length>0?l:Jc("Every stored page is whole.")})},
tp=(...t)=>t.flatMap(t=>{return t?typeof(r=t)===e?r:Hi(r):[];var r}),rp=e=>{if(e.kind===Z)return tp(e.onComplete);let{steps:t,policy:r}=e;return[...t.slice(e.kind===w?e.checkpoint.step:0).map(({
run:e})=>e),...tp(r.onSuccess,r.onFailure)]},np=({tt:e,Ye:t,state:r},n)=>{let{Le:l,Be:i}=e,[s,a]=[new Set,new Set];for(let e of ts)for(let r of t.scan(e)){a.add(r.queue);for(let e of rp(r))s.add(e)}let o=[];
for(let e of s){if(l.has(e)||mi(n,e))continue;let t=`Stored work needs the function ${tr(e)}, which the script does not have.`;o.push(Uc(t,ai))}for(let e of a){if(i.queues.has(e))continue;
let t=`Stored work waits for the undeclared queue ${tr(e)}.`;o.push(Uc(t,Ht))}if(r.configured&&!i.isConfigured||r.ownerToken&&!i.sharedStore){let e="Jobs were stored under settings that this execution lacks.";
o.push(Uc(e,Ht))}return o},lp=({tt:e,state:t,now:r})=>{var n;let l=[];t.paused&&l.push(Fc("Everything is paused.","Call JobBroker.resume()."));for(let{name:e,paused:n,heldUntil:i=0}of t.queues){
let t=n?We:`held by a server or a snooze for ${vr(i-r)}`,s=`Call JobBroker.resume({ queue: ${tr(e)} }).`;(n||i>r)&&l.push(Fc(`The queue ${tr(e)} is ${t}.`,s))}for(let{run:e,queue:i,
until:s,sheet:a}of null!=(n=t.quotaHolds)?n:[]){if(s<=r)continue;let t=`${null!=a?a:`${tr(e)} has met a daily quota.`} Its jobs are held for up to ${vr(s-r)}.`,n=`Wait, or call JobBroker.resume({ queue: ${tr(i)} }) once the ${a?"sheet is mended":"quota is back"}.`;
l.push(Fc(t,n))}let i=Ah(t,e.Be,r);if(i!==qt){let n=`Work goes on in about ${vr(Math.ceil((i-r)/dr)*dr)}.`;l.push(En(t,e.Be,r)>r?Fc(`The "dailyRuntime" is used up. ${n}`,"Wait, or raise it."):Fc(`Google's daily quota of trigger time seems to be used up. ${n}`,
"Wait. Nothing is lost."))}if(t.lackingRoom){let e=`The store has no room for what ${Vt(t.lackingRoom,w)} must hand on.`;l.push(Fc(e,'Retry or cancel failed jobs, or configure "overflow".'))}if(t.stalled&&l.push(Uc(`Workers cannot go on. ${t.stalled.reason}`,
"Mend that, and they will.")),e.Be.sharedStore&&Rr(sf(e,Me))){let e='Jobs or schedules from before "sharedStore" still run from your private store.';l.push(Fc(e,'To see or cancel them, take "sharedStore" out for a moment.'))}return l},
ip={name:"jobs",mend:ep.mend,run:(e,t)=>bf(e,e=>{let r=[...np(e,t),...lp(e)];return r.length>0?r:Jc("All stored work has its function and its queue.")})},sp=[Vc,ep,ip],ap="Delete triggers that you no longer need, on the Triggers page of the editor.",
op={name:"trigger function",mend:"Pass globalThis to doctor().",run(e,t){let r=_a(e),n=`Declare at the top level: function ${r}(event) { JobBroker.consumeJob(event, globalThis); }`,
l=mi(t,r);return l?/consumeJob\(\s*(\w*\s*\)|globalThis\b)/.test(String(l.run))?Uc(`"${r}" does not pass the event and then globalThis to consumeJob.`,n):String(l.run).includes("consumeJob")?Jc(`"${r}" calls consumeJob.`):Fc(`"${r}" does not call consumeJob itself; it must call something that does.`,
n):Uc(`The script has no function "${r}", so no job can run.`,n)}},up={name:"permissions",mend:"Run doctor() from the editor and accept the prompt. If appsscript.json lists oauthScopes, add https://www.googleapis.com/auth/script.scriptapp.",
run(e){var t;let r=lf(),n=(()=>{let e=ScriptApp.getAuthorizationInfo(ScriptApp.AuthMode.FULL);return e.getAuthorizationStatus()===ScriptApp.AuthorizationStatus.REQUIRED?e.getAuthorizationUrl():qt})();
if(n!==qt)return Uc("Consent is missing for a permission that the script asks for. Jobs that need it will fail.",`Open ${n} to see which, or run ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL) from the editor. Tick every box, and then retry the jobs that have failed.`);
if(r.length>=20)return Jc("Triggers can be listed.");try{Ua(e).lock._(()=>(e=>{let t=lf().map(({id:e})=>e);try{$i(tt,()=>nf(e,{at:Date.now(),every:cr}))}finally{let r=lf().filter(({
id:r,clockHandler:n})=>n===e&&!t.includes(r));for(let e of r)e.remove()}})(_a(e)))}catch(n){let[l,i]=r.filter(({clockHandler:e})=>e),{standing:s,backstop:a}=sf(e,Fa(e)).wake,o=null!=s?s:a;
if(i||!l||(null==o?qt:o.id)!==l.id||(null!=(t=o.every)?t:0)<cr)throw n;return Jc("No second trigger can be created, as in an add-on. The one in place serves.")}return Jc("Triggers can be created and deleted.")}},
hp={name:"trigger slots",mend:up.mend,run(e){var t;let{wake:r}=sf(e,Fa(e)),n=[...to(r),...null!=(t=r.retired)?t:[]],l=20-lf().filter(({id:e})=>!n.includes(e)).length,i=`The script's own triggers leave ${l} of 20 slots, and JobBroker needs 3.`;
return l>=3?Jc(i):(l>0?Fc:Uc)(i,ap)}},fp={name:"wake-ups",mend:"Mend the other findings, then run doctor() again.",run(e){let{isOwn:t,before:r,hasLiveBackstop:n,Mt:l}=gf(e,nt,t=>{var r;
let{wake:n}=t.state,l=$h(n,t.now),i=Boolean(null!=(r=n.standing)?r:n.backstop)&&!l.some(e=>e===Se||e===Te);return{isOwn:af(t,Fa(e)),before:to(n),hasLiveBackstop:i,Mt:t}},{tr:()=>({
_t:!0})}),{state:i,now:s}=l;if(Ah(i,e.Be,s)!==qt)return[];if(!t)return n?Jc("Another account runs the shared store."):Uc(rt,"Call JobBroker.install() as the account that should run its jobs.");
let a=lf().map(({id:e})=>e),o=to(i.wake);if($h(i.wake,s).length>0||o.some(e=>!a.includes(e)))return Uc("A trigger is overdue or was deleted, and could not be replaced.",ap);let{lateAt:u=0,
standing:h}=i.wake;return!h&&u>s-pr?Fc("A trigger was overdue in the last day and has been replaced. Jobs may have started late.","Call JobBroker.install() from a menu or the editor. Its trigger does not depend on any that a worker makes."):r.every(e=>o.includes(e))?Jc(`${Vt(o.length,
wt)} in place, none overdue.`):Fc("A trigger was overdue or had been deleted. It has been replaced.","Leave JobBroker's triggers in place. If this recurs, look on the Executions page for a used-up daily quota.")}},
dp=[op,up,hp,fp,...Kc,...sp,...Pc],cp=({store:e,state:t})=>{let r=Tr(t),n=new Map,l=t=>(n.has(t)||n.set(t,Cd(e,t)),n.get(t));return{current(e){var t,n,i,s,a;let o=_r(e)?r.get(e.seq):qt,
u=o&&l(o),h=null==u?qt:u.results.find(({seq:t})=>t===e.seq);if(!o||u&&!h&&!(null==(t=u.inFlight)?qt:t.includes(e.seq)))return{job:e,state:zr(e)};let f={...e.checkpoint,progress:null!=(n=null==h?qt:h.progress)?n:e.checkpoint.progress},
d=null!=(a=null!=(s=e.startedAt)?s:null==(i=null==h?qt:h.ran)?qt:i.from)?a:o.claimedAt;return{job:{...e,checkpoint:f,startedAt:d},state:v}},running:()=>t.leases.flatMap(e=>Or(e,l(e)))}},
pp=({Ye:e},t)=>{var r;let n=[es.pending,es.batches,es.history,es.failed,es.kept],l=e.mt(V,t,n).filter(e=>e.kind!==X);return null!=(r=l.find(_r))?r:l.pop()},wp=(e,t)=>{let r=pp(e,t);
if((null==r?qt:r.kind)!==w)return r?hu(e,r):null;let{job:n,state:l}=cp(e).current(r);return{...hu(e,n,l),steps:uu(e,n)}},mp=e=>0===e.state.schedules?[]:[...e.Ye.scan(es.schedules)].sort((e,
t)=>{var r,n;return(null!=(r=e.nextAt)?r:0)-(null!=(n=t.nextAt)?n:0)}).map(t=>fu(e,t)),yp=$t,gp=(t,n,l)=>{var i;let{Le:s,Ql:a}=t,o=null!=(i=a.get(n))?i:n;if(typeof o===r&&(e=>{let{
name:t}=e;return["run","onSuccess","onFailure",De].includes(t)?!/^(async\s+)?function[\s*]+\w/.test(Function.prototype.toString.call(e)):""===t||"anonymous"===t||t.startsWith("bound ")})(o))throw new zt(yp,
`${l} is anonymous, so a later execution could not find it. Declare it at the top level with a name, or give it one with JobBroker.define().`);let u=typeof o===r?o.name:o;if(typeof u===e&&(s.has(u.trim())||wi(u.trim())))return u.trim();
throw nr(l,"a function that your script declares or defines, or its name",u,{code:yp})},bp=(e,t,r)=>{var n;let l=t=>gp(e,t,r);if(Kt(t)!==F||e.Ql.has(t))return{run:l(t)};if(!("run"in t))throw nr(r,
"a function, a name or { run }",t,{code:yp,hint:" The function comes before the data."});let i=Ql(t,"a step",{run:l,name:Zl,delay:parseDuration});return{...i,run:null!=(n=i.run)?n:l(qt)}},
vp=(t,r,n,l=[])=>{if(typeof r!==e)throw nr(n,"the name of a queue",r);let i=[...t.Be.queues.keys(),...l],s=Hl(r,i);if(s)return s;let a=rr(r,i)||` There are ${i.join(d)}.`;throw new zt("UNKNOWN_QUEUE",
`The queue ${tr(r)} is not declared.${a} Declare queues at the top level of the script with JobBroker.configure({ queues }).`)},$p=(e,t)=>{if(Yt(e))throw nr(t,"a duration",e,{hint:' For a Date, use "runAt".'});
let r=parseDuration(e,t);if(typeof e!==s||Math.abs(r-Date.now())>365*pr)return r;throw nr(t,"a duration",e,{hint:' For a timestamp, use "runAt".'})},kp=e=>(t,r)=>{let n=parseDuration(t,
r);if(n>=e)return n;let l=typeof t===s?" A bare number is milliseconds.":"";throw nr(r,`at least ${vr(e)}`,t,{hint:l})},Mp={retries:zl(0,1e6),backoff(e,t){var r,n;if(Kt(e)!==F)return parseDuration(e,
t);let l=Ql(e,"backoff",{initial:$r,max:$r});if((null!=(r=l.initial)?r:0)<=(null!=(n=l.max)?n:1/0))return l;throw nr('The option "max" of backoff','at least "initial"',e.max)}},Ap=e=>({
queue:(t,r)=>vp(e,t,r),priority:zl(-1e9,Xi),group:Zl,expiresAfter:$r,...Mp,timeout:$r,idempotent:Gl}),Sp=e=>{let t=(t,r)=>((e,t,r)=>{var n,l;let i=gp(e,t,r),s=Ap(e),a=Object.entries(null!=(l=null==(n=e.Le.get(i))?qt:n.defaults)?l:{
}).filter(([e])=>e in s);if(0===a.length)return i;let{queue:o=vn,...u}=Ql(Object.fromEntries(a),"define",s);return{steps:[{run:i}],queue:o,policy:u}})(e,t,r),r={...Ap(e),onSuccess:t,
onFailure:t},n={id:Zl,delay:$p,runAt:(t,r)=>parseInstant(t,r,()=>La(e))},l={unique:(e,t)=>typeof e===J?e:Zl(e,t),uniqueFor:$r};return{run:r,rows:{...r,...n,onComplete:t},scheduledRows:{
...r,onComplete:t},job:{...r,...n,...l,replace:Gl},batch:{...r,...n,...l,onComplete:t}}},Tp=e=>new zt(i,e),Dp=(e,t,r,n,l)=>{var i;let s=((e,t)=>{if(!Array.isArray(t))return[bp(e,t,
"The function to run")];if(0===t.length||t.length>50)throw nr("A chain","1 to 50 steps",t,{code:yp});return Array.from(t,(t,r)=>bp(e,t,`Step ${r+1} of the chain`))})(e,n),a=Sp(e)[r],
o=e.Le.get(s[0].run),u=Yl(l,`The options of ${t}`),h=u.some(([e])=>"delay"===e||"runAt"===e),f=Object.entries(null!=(i=null==o?qt:o.defaults)?i:{}).filter(([e])=>e in a&&!(h&&("delay"===e||"runAt"===e)));
return{steps:s,options:Ql(Object.fromEntries([...f,...u]),t,a),validate:null==o?qt:o.validate}},Np=(e,t,r=vn)=>{var n;let{priority:l,expiresAfter:i,retries:s,backoff:a,timeout:o,idempotent:u}=t,
{group:h,onSuccess:f,onFailure:d}=t;return{steps:e,queue:null!=(n=t.queue)?n:r,policy:{priority:l,expiresAfter:i,retries:s,backoff:a,timeout:o,idempotent:u,group:h,onSuccess:f,onFailure:d}}},
Op=(e,t,r,n)=>{let l,i=Wa(e);if(!n)return{data:li(t,r,i)};try{l=li(t,r,i)}catch{}try{let e=li(n(t),r,i);return{data:e,input:si(l)===si(e)?qt:l}}catch(e){if(r===kt||!Zt(e,W))throw e;
throw new zt(W,`${r}: ${e.message}`)}},jp=(e,{delay:t,runAt:r})=>{var n,l;if(t!==qt&&r!==qt)throw Tp('The options "delay" and "runAt" both say when to run. Give one of them.');let i=Date.now();
return{createdAt:i,runAt:(null!=r?r:i+(null!=t?t:0))+(null!=(l=null==(n=e[0])?qt:n.delay)?l:0)}},qp=({id:e,unique:t,uniqueFor:r},n)=>{if(r!==qt&&e===qt&&!t)throw Tp('The option "uniqueFor" needs an "id" or "unique" to keep taken.');
return t?{id:e,uniqueFor:r,unique:!0===t?`=${Oi(si(n()))}`:`:${t}`}:{id:e,uniqueFor:r}},xp=(e,t,n,l,i)=>{let{steps:s,options:a,validate:o}=Dp(e,"enqueue",w,t,l);if(l===qt&&typeof t===r&&0===t.length&&(e=>{
let t=Kt(e)===F?Object.keys(e):[];if(0!==t.length&&t.every(e=>["delay","runAt","retries","queue"].includes(e)))throw Tp("The options come third, after the data: enqueue(fn, null, options).")})(n),
a.replace&&a.id===qt)throw Tp('The option "replace" needs an "id" that says which job to replace.');let u=Op(e,n,kt,o);return{...u,...qp(a,()=>({steps:s,data:u.data})),spec:Np(s,a,
i),...jp(s,a),replace:a.replace}},Ep=(e,t,r,n,l)=>{if(!Array.isArray(r)||r.length>25e4){let e="an array of at most 250000",n=Array.isArray(t)&&!Array.isArray(r)&&r!==qt;throw nr("The items",
e,r,{code:U,hint:n?" The function comes before the items.":""})}let{steps:i,options:s,validate:a}=Dp(e,"enqueueMany",Z,t,n),o=r.length>2e4&&!e.Be.overflow&&(e=>{let[t,r]=[0,0];return n=>{
if(t+=Iu(n),r+=n.length,t<=Ma)return;let l=new Sa(t*e/r,Ma,!1);throw new zt(ge,`${l.message} Nothing was stored. To mend it, ${Pu}`)}})(r.length),u=[];for(let t of r)u.push(Op(e,t,
`items[${u.length}]`,a)),o&&u.length%5e3==0&&o(u.slice(-5e3).map(e=>e.data));return{...qp(s,()=>({steps:i,items:u.map(e=>e.data)})),...jp(i,s),items:u,spec:Np(i,s,l),onComplete:s.onComplete}},
Cp=(e,t,r,n)=>{let l=r===Oe?"rows":"scheduledRows",{steps:i,options:s}=Dp(e,r,l,t,n),{id:a,onComplete:o}=s;return{...jp(i,s),id:a,items:[],spec:Np(i,s),onComplete:o}},Rp=["* * *"],
Jp=bl.map((e,t)=>t+1),Fp=`(?:${bl.map(e=>e.slice(0,3).toLowerCase()).join("|")})[a-z]*\\.?`,Up=new RegExp(`^(${Fp})[ -]?(\\d.*|\\bl.*)$`),Wp=new RegExp(`^(.*?)[ -]?(?:of |in )?(${Fp}\\D*)$`),
Bp=e=>ir(typeof e===s?String(e):e).replace(/\b(on|the|every|each|from) /g,"").replace(/ ?[-\u2013\u2014] ?| (to|through|thru|until) /g,"-").replace(/\b(work(ing)?|business|week)[ -]?day/g,
"weekday"),Ip=e=>new RegExp(Fp).test(e),Lp=(e,t,r,n)=>{let l=t-e+1+(t<e?n:0);return Array.from({length:l},(t,l)=>(e-r+l)%n+r)},_p=(e,t,r,n)=>or(e).flatMap(e=>e.split(/ ?\/ ?| /)).flatMap(e=>{
var l;let[,i=e,s=i]=null!=(l=/^([^-]+)-([^-]+)$/.exec(e))?l:[];return Lp(t(i),t(s),r,n)}),Pp=(e,t)=>ar(e).flatMap(e=>{let r=lr(t,'a day of the month: from 1 to 31, "last", or such as "first Monday" or "last weekday"',
e),n=Bp(e).replace(/ (of|in) (month|quarter)$/,"").replace(/^(month |quarter )?end$|\bl$|\bfinal\b/,"last").replace(/^(start|beginning)$/,"first").replace(/(^|, ?|and )days? (?=\d)/g,
"$1").replace(/(st|nd|rd|th)-?(?=mon|tue|wed|thu|fri|sat|sun|weekday)/g,"$1 ").replace(/(st|nd|rd|th)-?day/,"$1 day");if(/(^|\D)([a-z]|\d(nd|rd|th))[ -]last/.test(n.replace(/\d\d\w\w-|and |or /g,
",")))throw r(" Only the very last can be counted from the end.");let l=a;return or(n).reverse().flatMap(e=>{var t;let[,n="",i,s]=null!=(t=/^([^ -]+)(?:-([^ -]+))?(?: (\S+))?$/.exec(e))?t:[],
[o,u]=[n,null!=i?i:n].map(e=>"last"===e?31:Tl(e));if(!o||!u)throw r();let h=e.startsWith("last")&&!i;if(l=null!=s?s:h||o<=5&&!/^\d+$/.test(n)?l:a,l===a)return h?"L":Lp(o,u,1,31).map(String);
if("weekday"===l&&!i){if(h||1===o)return h?"LW":"1W";throw r(" Of the weekdays, only the first and the last can be named.")}let f=$l(l,gl);if(f<0||i||/^\d+$/.test(n)||o>5&&!h)throw r();
return h?`${f}L`:`${f}#${o}`})}),Gp=(e,t,r)=>{let n=(e,t)=>new Date(Date.UTC(t,e,0)).getUTCDate(),l=Math.max(...t.map(e=>n(e,2e3))),i=hr(e.map(Number).filter(Boolean)),s=Math.max(0,
...i);if(s>l)throw nr(r,"a day that exists",s,{hint:` It can never fire: ${bl[t[0]-1]} has no day ${s}.`});let a=ur(e.filter(e=>/^\d[#L]/.test(e))).sort(),o=ur([...i.map(e=>e===l?"L":e),
...["L","1W","LW"].filter(t=>e.includes(t))]),u=o.includes("L")?[]:t.filter(e=>n(e,2001)<s),h=12===t.length?q:t.join();return[o.length>0&&`${o.join()} ${h} *`,a.length>0&&`* ${h} ${a.join()}`,
u.length>0&&`L ${u.join()} *`].flatMap(e=>e||[])},zp={plan:"rule",repeat:"rule",time:"time of day, or one list of them",begin:"beginning",end:"end",times:"number of runs",zone:"time zone",
missed:"policy for missed firings"},Zp=e=>new zt(C,e),Xp=(e,t,r)=>{var n,l,i,s;let a={...e,...r,calls:{...e.calls}};for(let o of Object.keys(r)){if("except"===o)a.except=(null!=(n=e.except)?n:[]).concat(null!=(l=r.except)?l:[]);
else if(o in e&&Hp(e[o])!==Hp(r[o])){let n=[null==(i=e.plan)?qt:i.kind,null==(s=r.plan)?qt:s.kind],l=n.includes(Ee)&&n.includes(Mt)?" For weeks, give every() the days as its second argument. For minutes or hours, use cron().":"";
throw Zp(`${t} contradicts ${e.calls[o]}: a schedule has one ${zp[o]}.${l}`)}a.calls[o]=t}for(let[e,t,r]of Qp(a))if(r)throw Kp(a,e,t,r);return a},Hp=e=>JSON.stringify(e,(e,t)=>"asMinutes"===e?qt:t),
Kp=({calls:e},t,r,n)=>{let l=e[t]===e[r]?`${e[t]} contradicts itself`:`${e[t]} contradicts ${e[r]}`;return Zp(`${l}: ${n}.`)},Yp="the end is before the beginning, so it can never fire",
Qp=e=>{let{plan:t,time:r,begin:n,end:l,times:i=1}=e,s=t&&[At,Ce,Re].includes(t.kind);return[["time","plan",t&&r&&Vp(t,r,e.repeat)],["times","plan",s&&i>1&&St],["time","plan",s&&r&&r.length>1&&St],
["begin","plan",(null==t?qt:t.kind)===Re&&n&&"that rule fires when it is started"],["end","begin",n&&l&&ew(l,n)&&Yp]]},Vp=(e,t,r)=>{if("hourly"===e.kind)return!t.every(e=>jl(e)<cr)&&'an hourly rule takes only minutes past the hour, such as ":15"';
if(e.kind===Ee&&!r){let t=e.period/pr;return"an interval has no time of day. "+(Number.isInteger(t)?`Write every("${Vt(t,a)}") in its place`:"Give its first firing with begin()")}return(e.kind===At?[a,
"date"].includes(e.moment.kind):[Mt,Ee].includes(e.kind))?t.some(({kind:e})=>e===R)&&"that time has no hour from 0 to 23":"that rule already says the time"},ew=(e,t)=>Tt in e&&Tt in t&&e.wall+(e.kind===a?pr-1:0)<t.wall,
tw=Date.UTC(2001,0,1),rw=(e,t)=>{var r;let{plan:n,time:l}=e;if(!n)throw Zp("The schedule has no rule: add one such as daily(), cron(), interval() or once().");return"hourly"===n.kind?lw(Rp,
null!=(r=null==l?qt:l.map(jl))?r:[0],!0):n.kind===At?{kind:Ce,at:sw(n.moment,e,t)}:n.kind===Mt?nw(n,e,t):n.kind===Ee&&l?nw({},e,t):n},nw=({days:e,date:t},{time:r,repeat:n,begin:l,calls:i},
s)=>{var o,u;let h=n&&l?ow(l,s):tw,f=t?aw(t,i.plan,s).day:h,d=null!=(o=null==r?qt:r.map(e=>iw(e,s)))?o:[h-dl(h)],c=lw(null!=e?e:((e,t)=>{let r=new Date(e);if(t===a)return Rp;if("week"===t)return[`* * ${r.getUTCDay()}`];
let n=t===N?Jp:[r.getUTCMonth()+1];return Gp([String(r.getUTCDate())],n,"The day")})(f,null!=(u=null==n?qt:n.unit)?u:D),d,!1);return n&&n.count>1?{...c,repeat:n}:c},lw=(e,t,r)=>{let n=hr(t);
if(n.some((e,t)=>{var r;return e-(null!=(r=n[t-1])?r:-dr)<dr}))throw Zp("Times of day must be a minute or more apart. For closer ones, use cron().");let l=((e,t,r)=>{var n;let l=new Map;
for(let e of t){let t=new Date(e),r=t.getUTCSeconds(),i=`${r>0?`${r} `:""}${t.getUTCMinutes()}`;l.set(i,[...null!=(n=l.get(i))?n:[],t.getUTCHours()])}return[...l].flatMap(([t,n])=>e.map(e=>`${t} ${r?q:n.join()} ${e}`))})(e,
n,r);if(l.length>100)throw Zp("The rule has too many dates and times: split it into several schedules.");return{kind:xe,patterns:l}},iw=(e,t,r)=>"cell"===e.kind?((e,t)=>{let r=Math.round(e/fr)*fr,
n=t.map(e=>({zone:e,time:ol(r,e)-pl})).filter(({time:e})=>e>=0&&e<pr&&e%dr===0),[l]=n;if(l&&n.every(({time:e})=>e===l.time))return l.time;let i=n.map(({zone:e,time:t})=>`${new Date(t).toISOString().slice(11,
16)} if the sheet is in ${e}`);throw new zt(C,l?`The time cell is ambiguous: it shows ${i.join(", but ")}. Read it as text with getDisplayValues().`:`The time cell is not a time of day in whole minutes in ${t.join(" or ")}. ${wl}`)})(e.at,
null!=r?r:t.sheet()):e.time,sw=(e,t,r)=>{var n;let[l]=null!=(n=t.time)?n:[];if(!l)return _l(e,()=>r.schedule);let i=aw(e,t.calls.plan,r);return fl(i.day+iw(l,r,i.zones),r.schedule)},
aw=(e,t,r)=>{if(Tt in e)return{day:e.wall};let n=yl(e.at,r.sheet());if(n)return n;let l=ol(e.at,r.schedule);if(e.at%(15*dr)!=0)return{day:dl(l)};throw Zp(`The Date in ${t} is ambiguous as a day: it is ${cl(l)} in ${r.schedule}, not midnight. ${wl}`)},
ow=(e,t)=>{let{first:r,last:n}=uw(e,t),l=Tt in e?e.wall:ol(r,t.schedule);return r<n?dl(l):Math.ceil(l/fr)*fr},uw=(e,t)=>{let r="date"===e.kind?yl(e.at,t.sheet()):qt,n=e.kind===a?e.wall:null==r?qt:r.day;
if(n!==qt)return{first:fl(n,t.schedule),last:fl(n+pr,t.schedule)-1};let l=_l(e,()=>t.schedule);return{first:l,last:l}},hw=[[0,60],[0,60],[0,24],[1,31],[1,12],[0,7]],fw=/(^|[,+-])(\d+)/g,
dw=e=>`cron("${Qt(e.join(t).toUpperCase(),80)}")`;function parseCron(e,r){let n=lr(r,'a cron expression such as "30 8 * * MON-FRI"',e),l=ir(e);if(/[^*] \/\d/.test(l))throw n(` A "*" may be missing before the "/": write ${dw([l.replace(/ \//g,
" */")])}, or take out the space.`);let i=l.replace(/ ?([,/#-]) ?/g,"$1");if(!i||i.includes(":"))throw n();let s,a=/^@[a-z]+$/.test(i)?i:ww(i.split(t),n);try{s=ao(a).pattern}catch(e){
let t=Qt(Xt(e).replace(/^CronPattern: /,""),160);throw n(` ${t.charAt(0).toUpperCase()}${t.slice(1).replace(/\.?$/,".")}`)}if(null===oo([ao(s)],0))throw n(" It can never fire: none of its months has such a day.");
return s}var cw,pw,ww=(e,r)=>{if(e.length<5||e.length>7)throw r(` It needs 5 fields, or 6 with seconds first, and has ${e.length}.`);let[n]=e.slice(6);if(n&&n!==q)throw r(' A year must be "*": give the dates in between().');
let l=e.slice(0,6),[i="",s="",a=""]=l.slice(-3),o=l.slice(0,-3);if([...o,s].some(e=>e.includes("?")))throw r(' "?" belongs in a day field. With 6 fields, seconds come first and no year last.'+(6===e.length&&a===q?` Write ${dw(e.slice(0,
5))}.`:""));let u=[...o,i,mw(s,bl,r)],h=mw(a,gl,r),f=e=>dw([...u,e]);return("?"===i||n)&&yw(h,f,r),gw(i,h,f,r),[...u,h].map((e,t)=>bw(e,t+hw.length-l.length)).join(t).toUpperCase()},
mw=(e,t,r)=>e.replace(/[a-z]{2,}/g,e=>{let n=t===gl&&4===e.length&&e.endsWith("l");if($l(n?e.slice(0,3):e,t)<0){let n=$l(e,gl)<0?Ml(e,t):"";throw r(` "${Qt(e,20)}" is no name for that field.${n}`)}return n?e:e.slice(0,
3)}),yw=(e,t,r)=>{if(/(^|[,+-])0*[089](?!\d)|^1-7$/.test(e))return;let n=t=>e.replace(fw,(e,r,n)=>{return r+(l=Number(n)+t,gl[l%7].slice(0,3).toUpperCase());var l});if(n(0)!==e)throw r(` Dialects number the days differently. Write ${t(n(6))} if Sunday is 1, as in Quartz, or ${t(n(0))} if Monday is 1.`)},
gw=(e,t,r,n)=>{if(!/^[*?]$/.test(e)&&!/^([*?]$|\+)/.test(t)&&([e,t].some(e=>e.startsWith("*/"))||e.includes("-")&&/[#l]/.test(t)))throw n(` It would fire on the days that match either day field. For those that match both, write ${r(`+${t.replace("*/7",
"sun")}`)}. For either, start a schedule for each.`)},bw=(e,t)=>{let[r,n]=hw[t],l=7===n,i=e=>/^\d+$/.test(e)?Number(e):$l(e,l?gl:bl)+r;return e.replace(/[^,+]+/g,e=>{var t;let[,s="",
a="",o=""]=null!=(t=/^(\w+)-(\w+)(\/[1-9]\d*)?$/.exec(e))?t:[],[u,h]=[i(s),i(a)],f=r+n;if(u<=h||h<r||"sun"===a)return e;if(u>=f)return l&&7===u?`0-${h}${o}`:e;let d=Number(o.slice(1))||1,
c=u+Math.ceil((f-u)/d)*d-n;return`${u}-${f-1}${o}${c<=h?`,${c}-${h}${o}`:""}`})},vw="(?:(?:milli)?sec(?:ond)?|fortnight|min(?:ute)?|h(?:ou)?r|day|w(?:ee)?k|month|quarter|y(?:ea)?r)",
$w=new RegExp(`^${vw}s?$`),kw=new RegExp(`^([a-z]+|\\d+[a-z]{2})[ -](${vw})s?$`),Mw="one two three four five six seven eight nine ten eleven twelve".split(t),Aw=[[/^(once )?an? /,""],
[/^daily$/,a],[/^annual(ly)?$/,D],[/(hour|week|night|month|quarter|year)ly$/,"$1"],[/^fortnight$/,"2 weeks"],[/^half[ -](an )?hour$/,"30 minutes"],[/^half[ -](a )?year$|^semi-?annual(ly)?$/,
"6 months"],[/^quarter[ -](of an )?hour$/,"15 minutes"],[/^year[ -]end$|^(end|last day) of year$/,"december 31"],[/^p(\d+)m$/,"$1 months"],[/^p(\d+)y$/,"$1 years"],[/^alternate /,"other "],
[/^(\d+)-(?=[a-z]+$)/,"$1 "]],Sw=(e,t)=>t.startsWith("fortnight")?2*e+" weeks":`${e} ${t.replace(/s?$/,"s")}`,Tw=e=>typeof e===s||/^(0|[1-9]\d*)$/.test(ir(e)),Dw=(e,t)=>{var r,n;let[l,
i]=Tw(e)?[ir(t),e]:[ir(e),t];if(Tw(i)&&$w.test(l)&&(i===e||l.endsWith("s")))return{period:Sw(Number(i),l),detail:qt};let[,s,a]=null!=(r=/^(.*(?:week|fortnight|month|quarter|year)\w*) on (.+)$/.exec(ir(e)))?r:[];
if(a&&t===qt)return Dw(s,a);let o=Aw.reduce((e,[t,r])=>e.replace(t,r),Bp(e)),[,u="",h=""]=null!=(n=kw.exec(o))?n:[],f="other"===u?2:"quarter"!==h&&Tl(u),d=Mw.indexOf(u)+1||1!==f&&f;
return{period:d?Sw(d,h):o,detail:t}},Nw=[Ce,"skip",Ae],Ow=(e,t)=>({time:Nl(t,`The time in ${e}`)}),jw=(e,t)=>t===qt?{}:Ow(e,t),qw=e=>({plan:{kind:Mt,days:e}}),xw=(e,t)=>({...qw(Rp),
...jw(e,t)}),Ew=(e,t)=>qw(((e,t)=>{let r=ar(e).flatMap(e=>{let r=Bp(e).replace(/weekdays?/,"mon-fri").replace(/weekends?/,"sat-sun");return!r||/[a-z]/.test(r)&&/\d[ -]|[^,] \d|-\d/.test(r.replace(/ and /g,
","))?Al(e,t)%7:_p(r,e=>Al(e,t),0,7)});return[`* * ${hr(r).join()}`]})(t,`The day in ${e}`)),Cw=(e,t)=>({...Ew(e,"1-5"),...jw(e,t)}),Rw=(e,t)=>({...Ew(e,"6-7"),...jw(e,t)}),Jw=(e,t)=>qw(((e,
t)=>Gp(Pp(e,t),Jp,t))(t,`The day in ${e}`)),Fw=(e,t=1)=>qw(((e,t)=>{let r=Pp(e,t),n=r.filter(e=>e.includes("L")),l=r.filter(e=>!n.includes(e));return[...Gp(l,[1,4,7,10],t),...Gp(n,
[3,6,9,12],t)]})(t,`The day in ${e}`)),Uw=(e,t)=>Yt(t)||/[1-9]\d{3}/.test(ir(t))?{plan:{kind:Mt,date:Il(t,`The date in ${e}`)}}:qw(((e,t)=>{let r=ar(e).flatMap(e=>{let r=or(Bp(e).replace(/ of year$/,
""));return(r.every(e=>Ip(e)&&/[\d ]/.test(e))?r:[r.join(d)]).flatMap(r=>{var n;let[,l,i]=null!=(n=Up.exec(r))?n:[],[,s=i,a=l]=!l&&Wp.exec(r)||[];if(!a)return`1 ${Sl(e,t)} *`;let o=_p(a,
e=>Sl(e,t),1,12);return Gp(Pp(s||1,t),hr(o),t)})});return ur(r).sort()})(t,`The day in ${e}`)),Ww=(e,t)=>{let r=sr(t,0,1/0);if(r&&r>59)throw nr(`The minute in ${e}`,"from 0 to 59",
t);let n=r===qt?t:`:${String(r).padStart(2,"0")}`;return{plan:{kind:"hourly"},...jw(e,n)}},Bw=(e,t)=>kp(fr)(t,`The period in ${e}`),Iw=(e,t,r)=>({plan:{kind:At,moment:Bl(t,`The date in ${e}`)},
...jw(e,r)}),Lw={hour:Ww,day:xw,weekday:Cw,weekend:Rw,week:(e,t="Monday")=>Ew(e,t),month:(e,t=1)=>Jw(e,t),quarter:Fw,year:(e,t=1)=>Uw(e,t)},_w=(e,t,r)=>{if(!sr(t.count,1,1e3))throw nr(`The count in ${e}`,
"a whole number from 1 to 1000",t.count);return r===qt?{plan:{kind:Mt},repeat:t}:{...Lw[t.unit](e,r),repeat:t}},Pw=e=>(t,r,n)=>{var l;let[,i,s]=null!=(l=/^(.+?),? (?:at|@) (.+)$/.exec(ir(r)))?l:[];
if(!i)return e(t,r,n);let a=e(t,i,n);if(a.time)throw nr(`The second argument of ${t}`,Dt,n);return{...a,...Ow(t,s)}},Gw=(e,t)=>({begin:Bl(t,`The beginning in ${e}`)}),zw=(e,t)=>({end:Bl(t,
`The end in ${e}`)}),Zw={cron:[1,(e,t)=>({plan:{kind:xe,patterns:[parseCron(t,`The rule in ${e}`)]}})],interval:[1,(e,t)=>({plan:{kind:Ee,period:Bw(e,t)}})],every:[2,Pw((e,t,r)=>{var n;
let{period:l,detail:i}=Dw(t,r),o=l.replace(/s$/,""),f=Object.keys(Lw);if(f.includes(o))return Lw[o](e,i);if(o===h||o===u){if(i===qt)return{plan:{kind:xe,patterns:[o===h?"* * * * * *":"* * * * *"]}};
throw nr(`The second argument of ${e}`,Dt,i,{hint:sr(i,1,1/0)?` A count goes with the plural, "${o}s".`:""})}let c=((e,t)=>{let[r="",n="",l]=t.split(/[ ,&/;-]+/);if($l(r,gl)>=0)return Ew(e,
t);if("other"===r&&("weekend"===n||$l(n,gl)>=0))return _w(e,{count:2,unit:"week"},t.slice(r.length));if(Ip(t))return Uw(e,t);if(/ (of|in) quarter$|^quarter end$/.test(t))return Fw(e,
t);let i=/^\d+\.?$/.test(r)?qt:Tl(r);if(i&&i>1&&!l&&$l(n,gl)>=0)throw nr(`The unit in ${e}`,"unambiguous",t,{hint:` Write monthly("${t}") or every("${i} weeks", "${n}"), and any time in at().`});
return i||"last"===r||/ of month$|^month end$/.test(t)?Jw(e,t):qt})(e,l);if(c)return{...c,...jw(e,i)};if(/^([\d.-]|pt?\d)/.test(l))return((e,t,r)=>{var n;let l=ir(t),[,i,s]=null!=(n=/^([\d.]+) ?(mo|month|quarter|y|yr|year)s?$/.exec(l))?n:[];
if(s){let t=Number(i)*("quarter"===s?3:1);return _w(e,{count:t,unit:s.startsWith("y")?D:N},r)}let o=Bw(e,t),u=o/pr,h=l.includes("w")&&u%7==0?{count:u/7,unit:"week"}:{count:u,unit:a},
f={kind:Ee,period:o};if(Number.isInteger(u))return r===qt?{plan:f,repeat:h}:_w(e,h,r);if(r===qt)return{plan:f};throw nr(`The second argument of ${e}`,Dt,r,{hint:" Give the first firing with begin()."})})(e,
typeof t===s&&r===i?t:l,i);let p=[h,u,...f],[,w]=null!=(n=/^(?:bi|semi|twice)\W?(?:a )?(week|month)/.exec(o))?n:[];throw nr(`The unit in ${e}`,`${p.join(d)}, a day or such as "2 weeks"`,
t,{hint:w?` For twice a ${w}, give ${w}ly() two days. For every second one, write every("2 ${w}s").`:kl(o,[...p,...gl])})})],hourly:[1,Ww],daily:[1,xw],weekdays:[1,Cw],weekend:[1,Rw],
weekly:[1,Pw(Ew)],monthly:[1,Pw(Jw)],quarterly:[1,Pw(Fw)],yearly:[1,Pw(Uw)],at:[1,Ow],once:[2,Iw],date:[1,Iw],timestamp:[1,(e,t)=>{var r;return Iw(e,null!=(r=sr(t,0,1/0))?r:t)}],instant:[0,
()=>({plan:{kind:Re}})],begin:[1,Gw],end:[1,zw],between:[1,(e,t)=>{if(!Array.isArray(t)||2!==t.length)throw nr(`The range in ${e}`,"an array of two dates, [from, to]",t);if(/^\d\d?(:\d\d)? ?([ap]m)?$/.test(ir(t[0])))throw nr(`The range in ${e}`,
"two dates",t[0],{hint:" Hours of the day go in cron()."});return{...Gw(e,t[0]),...zw(e,t[1])}}],except:[1,(t,r)=>{let n=Array.isArray(r)?r.flat(2):[r];if(r===qt||null===r)throw nr(`The dates in ${t}`,
"a date or an array of dates",r);return{except:n.filter(t=>typeof t===e?t.trim():null!==t&&t!==qt).map(e=>((e,t)=>{let r=ir(e),n=r=>nr(t,"a date",e,{hint:r});if(/^weekends?$/.test(r)||$l(r,
gl)>=0)throw n(" To leave out a day of the week, name the other days in weekly() or cron().");if(/\d{4}.*\b20\d\d\b/.test(r))throw n(" Give each day as an entry of its own.");return Il(e,
t)})(e,`Each date in ${t}`))}}],times:[1,(e,t)=>{let r=sr(t,1,Number.MAX_SAFE_INTEGER);if(!r)throw nr(`The count in ${e}`,"a whole number, 1 or more",t);return{times:r}}],timeZone:[1,
(e,t)=>({zone:parseZone(t,`The zone in ${e}`)})],missed:[1,(e,t)=>{let r=Nw.find(e=>e===ir(t));if(r)return{missed:r};throw nr(`The policy in ${e}`,'"once", "skip" or "all"',t,{hint:rr(ir(t),
Nw)})}]},Xw={between:"Write between([from, to]).",at:"Write at('9:30'), or several times in an array.",except:"Several dates go in an array.",interval:"Write interval('5 minutes').",
cron:"A zone goes in timeZone().",begin:"Write begin('2027-03-04 09:00').",end:"Write end('2027-03-04 09:00')."},Hw=(e,t)=>{var r;let[n,l]=Zw[e];if(t.slice(n).some(e=>e!==qt)){let l=null!=(r=Xw[e])?r:"A time goes in at(), and several days or times in an array.";
throw Zp(`${e}() takes ${Vt(n,"argument")}, but got ${t.length}. ${l}`)}try{return l(`${e}()`,t[0],t[1])}catch(r){if(!Zt(r,i))throw r;throw Zp(r.message+Kw(e,t[0]))}},Kw=(t,r)=>{if(typeof r!==e)return"";
if(!("monthly"===t&&Ip(r.toLowerCase())||[Ee,xe,"weekly"].includes(t)))return"";try{return Zw.every[1]("every()",r),` Write every(${tr(r)}).`}catch{return""}},Yw=cr,Qw=(e,t)=>gf(e,
te,r=>(r.state.configured=e.Be.isConfigured||qt,t(r))),Vw=(e,t,r,n)=>{let l=xp(e,t,r,n);return Qw(e,t=>Yd(t,l,{caller:e.Kn}).id)},em=(e,t,r,n)=>{let l=Ep(e,t,r,n);return Qw(e,e=>Qd(e,
l).id)},tm=(e,t,r,n,l)=>{let i=Zl(t,"The id of a schedule",U),s=((e,t,r,n)=>{let{steps:l,options:i,validate:s}=Dp(e,X,"run",t,n);return{...Op(e,r,kt,s),spec:Np(l,i)}})(e,r,n,l);return(e=>{
let t,r={calls:{}},n=()=>((e,t)=>{var r,n,l,i,s;let a=null!=(r=e.zone)?r:t(),o={schedule:a,sheet:()=>ur([t(),a])},u={...rw(e,o),zone:a,missed:null!=(n=e.missed)?n:Ce};if(e.begin&&(u.begin=uw(e.begin,
o).first),e.end&&(u.end=uw(e.end,o).last),e.times&&(u.times=e.times),(null==(l=e.except)?qt:l.length)&&(u.except=((e,t)=>{let r=hr(e.map(e=>aw(e,"except()",t).day/pr));if(r.length<=1e3)return r;
throw Zp(`except() takes up to 1000 dates, but got ${r.length}.`)})(e.except,o)),(null!=(i=u.end)?i:1/0)<(null!=(s=u.begin)?s:-1/0))throw Kp(e,"end","begin",Yp);let h=u.kind===Ce?u.at:u.begin;
if(h!==qt&&null===wo(u,h-1,h))throw Zp(`The rule "${bo(u)}" can never fire: no firing lies within its bounds.`);return u})(r,()=>null!=t?t:t=e.scriptZone((({zone:e,plan:t,time:r,begin:n,
end:l,except:i})=>{var s;let a=[n,l,(null==t?qt:t.kind)===At?t.moment:qt],o=![Ee,Re,Ce,At].includes(null!=(s=null==t?qt:t.kind)?s:Re);return!e&&(o||Boolean(null!=r?r:i)||a.some(e=>e&&Tt in e))})(r))),
l={};for(let e of Object.keys(Zw))l[e]=(...t)=>{let n=Hw(e,t);return r=Xp(r,`${e}(${t.map(tr).join(d)})`,n),i};let i={...l,start(...t){if(0===t.length)return e.start(n());throw Zp("start() takes no argument. The first date goes in begin().")},
preview(t=5){let r=sr(t,0,1e3);if(r===qt)throw nr("The count in preview()","a whole number up to 1000",t,{code:C});return((e,t,r)=>{var n;let l=[],i=go(e,t);for(;null!==i&&l.length<Math.min(r,
null!=(n=e.times)?n:r);)l.push(i),i=wo(e,i,t);return l})(n(),e.now(),r).map(t=>e.toDate(t))}};return i})({scriptZone(t){var r;return t?La(e):null!=(r=Ia(e))?r:"UTC"},now:()=>Date.now(),
toDate:t=>new e._e.Date(t),start(t){let r=(({Be:e},t)=>{var r;let n=((e,t)=>{var r,n;if(e.kind===xe){let r=e.patterns.find(fo);return r?(e=>{let t=t=>{let r=e[t+1]-e[t];return r<dr?r:0},
r=0,n=0;for(let l=0,i=1;i<e.length;i++){for(n+=t(i-1);e[i]-e[l]>pr;)n-=t(l++);r=Math.max(r,n)}return r})(((e,t,r)=>{let n=po(t),l=e.end===qt?1/0:ol(e.end,e.zone),i=[],s=go(e,r);for(let t=0;
t<3&&null!==s;t++){let t=ol(s,e.zone),a=dl(t),o=n.map(e=>a+e).filter(e=>e>=t&&e<=l);i=i.concat(o),s=wo(e,fl(a+pr,e.zone)-1,r)}return i.slice(0,e.times)})(e,r,t)):0}if(e.kind!==Ee||e.period>=dr)return 0;
let l=go(e,t);if(null===l)return 0;let i=Math.floor(((null!=(r=e.end)?r:1/0)-l)/e.period);return Math.min(pr,Math.min(i,(null!=(n=e.times)?n:1/0)-1)*e.period)})(t,Date.now()),l=e.cloudTasks?1/0:null!=(r=e.dailyRuntime)?r:0;
if(n<=Math.max(Yw,l))return n>0;throw new zt(C,`Firings under a minute apart keep a worker awake, and this rule would for ${vr(n)} a day. Bound it with times() or end(), or configure "cloudTasks" or a "dailyRuntime" that covers it.`)})(e,
t),{data:n,input:l,spec:a}=s,o=Oi(si({data:n,input:l,recipe:a,rule:t}));return Qw(e,e=>((e,t)=>{let{Ye:r,now:n}=e,{id:l,rule:i,fingerprint:s}=t,a=Pd(e,X,l),o=Uo(l);if(a?a.fingerprint===s:r.reservations.find(o,
s))return;let u=a&&JSON.stringify(a.rule)===JSON.stringify(i)?qt:go(i,n);if(null===u)throw new zt("NO_FIRING_LEFT",`The schedule ${tr(l)} has no firing left (${bo(i)}, ${i.zone}).`);
let h=t.fine||qt,f={...t.spec,..._d(e,t),id:l,rule:i,fingerprint:s,fine:h};a||r.reservations.remove(o);let d=null!=a?a:((e,t,r)=>({kind:X,seq:e,...t,status:{type:"active"},startedAt:r,
runs:0}))(r.nextSeq(),f,n);pu(e,ct,Mu(e,d,{type:Oe,terms:f,firstAt:u}))})(e,{...s,id:i,rule:t,fine:r,fingerprint:o})),i}})},rm=({path:e=[],message:t})=>{let r=e.map(e=>String(typeof e===n?e.key:e));
return r.length>0?`${r.join(".")}: ${t}`:t},nm=(e,t)=>{let r=Zl(t,"The name of a job",U);if(!e.Le.has(r))return r;throw new zt(U,`${tr(r)} is already defined.`)},lm={queue:Pl,onSuccess:Pl,
onFailure:Pl,onComplete:Pl,runAt:Pl},im=2e4,sm=(e,t)=>{let r=[];for(let n of[...e].sort((e,t)=>e-t)){let e=r[r.length-1];e&&n-e[1]<=t+1?e[1]=n:r.push([n,n])}return r},am=e=>e<0?"":am(Math.floor(e/26)-1)+String.fromCharCode(65+e%26),
om=(e,t)=>am(t)+e,um=e=>{let t=e.length-10;return e.slice(0,10).join(d)+(t>0?` and ${t} more`:"")},hm=(e,t,r,n,l)=>{for(let[i,s]of sm(n,im/r.length)){let n=s-i+1;for(let[s,a]of sm(r,
im/n).reverse())e.getRange(s,i+1,a-s+1,n)[t]().forEach((e,t)=>l(s+t,i,e))}},fm=(e,t,r,n)=>{let l=0;for(let[i,s]of sm(t,im/r)){let t=e.getRange(`${am(i)}:${am(s)}`).getValues();t.forEach((e,
t)=>n(t+1,i,e)),l=t.length}return l},dm=e=>Yt(e)?e.toJSON():String(null!=e?e:"").trim(),cm=(e,t)=>Yt(e)&&Yt(t)?Math.abs(e.getTime()-t.getTime())<1e3:e===t||typeof e===n&&pm(e)===pm(t),
pm=(t="")=>typeof t===e?wm(t):Yt(t)?`@${Math.round(t.getTime()/1e3)}`:String(t),wm=t=>typeof t===e&&""!==t?`'${t}`:t,mm=(t,r)=>{if(null===t)return"";if(typeof t===J)return t;if(typeof t===e&&t.length<=5e4)return t;
if((typeof t===s||Yt(t))&&isFinite(Number(t)))return t;let n=typeof t===e?`${t.length} characters`:tr(t);throw new zt(W,`"run" returned ${n} for ${tr(r)}. A cell holds a number, a boolean, a Date or text of up to 50,000 characters.`)},
ym=e=>{if(e===qt||null===e)return{};if(Kt(e)!==F||Object.keys(e).some(e=>!e.trim()))throw new zt(W,`"run" must return cells by header, such as { Name: 'Ada' }, or nothing, but it returned ${tr(e)}.`);
let t=Object.entries(e).filter(([,e])=>e!==qt);return Object.fromEntries(t.map(([e,t])=>[e.trim(),mm(t,e)]))},gm=e=>dm(e).toLowerCase(),bm=(e,t)=>e.findIndex(e=>t.every(t=>e.map(gm).includes(t)))+1,
vm=t=>typeof t===e&&!/@|:\/\/|^\S+\.\w+$/.test(t),$m="Done",km=(e,t)=>`${t?"Failed":"Retrying"}: ${Qt(e,500)}`,Mm=e=>!e||e.startsWith("Retrying:"),Am=e=>e.startsWith("Failed:"),Sm=(e,
t)=>Array.from({length:t-e+1},(t,r)=>e+r),Tm=(e,t)=>{var r;let n=new Map;for(let l of e){let e=t(l);(null==(r=n.get(e))?qt:r.push(l))||n.set(e,[l])}return n},Dm=class{constructor(e,
t,r){this.al=e,this.headerRow=t,this.headers=r,this.values=[],this.Vl=[],this.ei=[],this.ti=0,this.names=r.map(gm),this.columns=Sm(0,r.length-1),this.ri=this.names.indexOf(e.key),this.ni=this.names.indexOf(e.status)}get li(){
return Sm(this.headerRow+1,this.ti)}cell(e,t){var r;return null==(r=this.values[e])?qt:r[t]}ii(e){return dm(this.cell(e,this.ri))}si(e){return dm(this.cell(e,this.ni))}ai(e){return Mm(this.si(e))}isBlank(e,
t){var r;return!(null==(r=this.values[e])?qt:r.some((e,r)=>r!==this.ni&&!(t&&r===this.ri)&&!1!==e&&dm(e)))}has(e,t=this.columns,r=this.values){return t.every(t=>{var n;return(null==(n=r[e])?qt:n[t])!==qt})}oi(){
return Tm(this.li,e=>this.ii(e))}merge(e,t,r,n){var l,i;r.length>=this.columns.length&&(this.ei[e]=n);let s=null!=(l=this.values[e])?l:[],a=this.ii(e),o=r[this.ni-t],u=o!==qt&&!cm(o,
null!=(i=s[this.ni])?i:o),h=this.values[e]=u?[]:s.slice();return a&&(h[this.ri]=s[this.ri]),r.forEach((e,r)=>h[t+r]=e),e===this.headerRow?this.ui(r,t):!a||a===this.ii(e)}ui(e,t=0){
return e.every((e,r)=>{var n;return gm(e)===(null!=(n=this.names[t+r])?n:gm(e))})}},Nm=(e,t,r)=>{var n;return Boolean(null==(n=e.get(t))?qt:n.includes(r))},Om=(e,t,r)=>{let[n,l]=[-1,
0];for(let i of e){let e=r(i),s=n>=0&&Math.abs(i-t)<Math.abs(n-t);(e>l||e===l&&s)&&([n,l]=[i,e])}return n},jm=(e,t)=>Math.max(0,...[...Tm(e,e=>e[t]).values()].map(e=>e.length)),qm=(e,
t,r)=>{var n,l;return{value:null!=(n=e.cell(t,r))?n:"",formula:null==(l=e.Vl[t])?qt:l[r]}},xm=(e,t,r,{value:n,formula:l})=>{let i=qm(e,t,r);return l?i.formula===l:!i.formula&&cm(i.value,
n)},Em=(e,t,r,n)=>{var l,i;let{before:s,edits:a}=e,o=Tm(a,({row:e})=>e),u=(e,t)=>{var r;return null==(r=o.get(e))?qt:r.find(e=>e.column===t)},h=[],f=[];if(r&&Sm(1,t.ti).every(e=>t.columns.every(r=>{
var n;return xm(t,e,r,null!=(n=u(e,r))?n:qm(s,e,r))})))return{repairs:h,unsure:f};let d=(({before:e,edits:t,after:r,error:n},l)=>{var i,s;let a=t.filter(({row:e,column:t,value:n,formula:l})=>l||cm(r.cell(e,
t),n)),o=a.length===t.length||n!==qt,u=t.every(({row:e})=>{var t;return null==(t=r.values[e])?qt:t.every((t,r)=>{var n;return cm(t,null!=(n=l.cell(e,r))?n:"")})}),h=new Map;if(o&&u)return Tm(a,
({row:e})=>e).forEach((e,t)=>{let r=e.map(({column:e})=>e);h.set(t,r)}),h;let f=new Set(t.map(({value:e,formula:t})=>t||pm(e))),d=new Set(t.flatMap(({row:e})=>{var t,n;return null!=(n=null==(t=r.values[e])?qt:t.map(pm))?n:[]})),
c=o&&d.size>0&&l.columns.length<=e.columns.length;for(let e of Sm(1,l.ti)){let t=null!=(s=null==(i=l.values[e])?qt:i.map(pm))?s:[],r=t[l.ri];if(c&&r&&!d.has(r))continue;let n=l.columns.filter(r=>{
var n,i;return f.has((null==(n=l.Vl[e])?qt:n[r])||(null!=(i=t[r])?i:""))});n.length>0&&h.set(e,n)}return h})(e,t),c={before:s,now:t,edits:a,hits:d},p=(({before:e,now:t,edits:r,hits:n})=>{
let l=(e,{names:t})=>t.includes(e)&&t.indexOf(e)===t.lastIndexOf(e),i=t.names.map((r,i)=>r&&!Nm(n,t.headerRow,i)&&l(r,e)&&l(r,t)?e.names.indexOf(r):-1),s=(e,t)=>e.values.map((r,n)=>pm(e.cell(n,
t))),a=i.map((e,r)=>{let l=e<0?s(t,r):[];return new Set(l.filter((e,t)=>e&&!Nm(n,t,r)))}),o=new Set(r.map(({column:e})=>e)),u=e.columns.filter(e=>!i.includes(e)).map(t=>({column:t,
cells:s(e,t).filter(Boolean)})).filter(({column:e,cells:t})=>t.length>0||o.has(e)).sort((e,t)=>+o.has(e.column)-+o.has(t.column)||t.cells.length-e.cells.length),h=e=>{for(let{column:r,
cells:n}of u.filter(e=>!i.includes(e.column))){let l=t.columns.filter(e=>-1===i[e]),s=Om(l,r,t=>e(t,n,r));s>=0&&(i[s]=r)}};h((e,t)=>t.filter(t=>{var r;return null==(r=a[e])?qt:r.has(t)}).length);
let f=2*jm(r,"column"),d=new Set([...n.values()].flat());return h((r,l,i)=>{var o;let u=e.names[i]&&!Nm(n,t.headerRow,r);if((null==(o=a[r])?qt:o.size)||u)return 0;let h=new Set(s(t,
r)),c=l.filter(e=>!h.has(e)).length;return c>f?0:1+Number(d.has(r))+l.length-c}),i})(c),w=(({before:e,now:t,edits:r,hits:n},l,i)=>{let s=t.columns.filter(e=>-1!==l[e]),a=s.map(t=>{
var r;return!i.has(null!=(r=e.names[l[t]])?r:"")}),o=(e,t)=>e.map(e=>t.map(t=>(null==e?qt:e[t])===qt?qt:pm(e[t]))),u=s.map(e=>l[e]),[h,f]=[o(e.values,u),o(t.values,s)],d=(e,t)=>Nm(n,
e,s[t]),c=new Map,p=new Set(Sm(1,e.ti)),w=(e,t)=>p.delete(t)&&c.set(e,t),m=u.indexOf(e.ri),y=Tm([...p],e=>{var t;return null==(t=h[e])?qt:t[m]}),g=Sm(1,t.ti);Tm(g,e=>{var t;return!d(e,
m)&&(null==(t=f[e])?qt:t[m])}).forEach((e,t)=>{let r=[...e,...t&&y.get(t)||[]];t&&1===e.length&&2===r.length&&w(...r)});let b=(e,t)=>{var r,n;let l=(e,r)=>{var n;return JSON.stringify(t(null!=(n=e[r])?n:[],
r))},i=Tm([...p].reverse(),e=>l(h,e));for(let t of e)c.has(t)||w(t,null!=(n=null==(r=i.get(l(f,t)))?qt:r.pop())?n:0)},v=g.filter(e=>!n.has(e));b(v,(e,t)=>[t,e]),b([...v,...n.keys()],
e=>e),b(v,e=>e.filter((e,t)=>a[t]));let $=r.filter(({value:e,formula:t})=>!t&&""===e),k=jm($,pt),M=(e,t)=>{var r;let[n,l]=[0,0];return(null==(r=h[t])?qt:r.every((t,r)=>{var i;let s=null==(i=f[e])?qt:i[r];
return t===s&&t&&!d(e,r)&&n++,t===s||t===qt||(d(e,r)?s||++l<=k:!a[r])}))?n:-1},A=new Set(r.map(({row:e})=>e)),S=Sm(1,e.ti).filter(t=>e.has(t)),T=[...p].filter(t=>{var r;return A.has(t)||e.ii(t)||e.has(t)&&(null==(r=h[t])?qt:r.some(Boolean))});
for(let e of[...n.keys()].filter(e=>!c.has(e))){let t=Om(T,e,t=>2*M(e,t)+(A.has(t)?2:1));T=T.filter(e=>e!==t),t<0&&(t=Om(S,e,t=>M(e,t))),t>0&&c.set(e,t)}return c})(c,p,n),m=new Set(a.map(({
column:e})=>e));for(let e of Sm(1,t.ti)){let n=null!=(l=w.get(e))?l:0,a=null!=(i=d.get(e))?i:[];p.forEach((l,i)=>{var o;let d=u(n,l),c=qm(s,n,l),p=r&&d||a.includes(i)&&c;if(!p||xm(t,
e,i,null!=d?d:p)||xm(t,e,i,p))return;let w={...p,row:e,column:i};h.push(w);let y=c.formula!==qt||m.has(l),g=l<0||!n&&(null==(o=t.values[e])?qt:o.every((e,t)=>""===e||a.includes(t)));
y||g||f.push(w)})}return{repairs:h,unsure:f}},Cm="Job id",Rm="sheet",Jm=class{constructor(e,t){var r;this.Be=e,this.tt=t,this.hi=new Set,this.fi="",this.di=!0,this.hasLock=!1,this.store=Ua(t),
this.ci=null!=(r=e.key)?r:Cm,this.pi=e.key===qt,this.al={key:gm(this.ci),status:gm(e.status)}}get sheet(){if(this.link)return this.link;let e,t=`The function "sheet" of ${tr(this.Be.name)}`;
try{e=$i(t,this.Be.sheet)}catch(e){throw new zt(dt,Xt(e))}if(!(null==e?qt:e.getParent)||!e.getDataRange)throw new zt(dt,`${t} must give a sheet, but gave ${tr(e)}.`+(e?"":" Is the sheet missing, or has it been renamed?"));
return this.fi=$i(t,()=>e.getName()),this.link=e}wi(e){return new zt(dt,`The sheet ${tr(this.fi)} ${e}`)}warn(e){Ha(this.tt,ee,this.wi(e).message)}mi(){return this.wi("keeps changing while JobBroker works on it.")}yi(e,
t){if(!1===ki(()=>this.sheet.getRange(e,t+1).canEdit()))return this.wi(`is protected: this account may not edit ${om(e,t)}.`)}gi(e){if(this.hasLock)return e();this.hasLock=!0;try{return this.store.lock._(e)}finally{
this.hasLock=!1}}bi(){this.snapshot=qt}retrying(e){let{sheet:t}=this;try{return $i(`Reading the sheet ${tr(this.fi)}`,()=>{try{return e(t)}catch(e){throw this.bi(),e}})}catch(e){throw this.link=qt,
e}}current(){return this.vi(e=>e)}ke({rows:e,writes:t=[]}){this.vi(r=>this.$i(r,e(r),t)&&r)}refresh({rows:e,statusesFrom:t,writes:r}){return this.vi((n,l)=>{let{di:i}=this;if(i&&l&&!r)return n;
let s=(t||r)&&!l&&(i||this.ki()!==this.Mi);if(s&&(null==r?qt:r.some(e=>this.hi.has(e)))&&(n.Vl=[]),!i&&!l&&("everyone"===t||s)){let e=s?[n.ri]:[];if(!this.Ai(n,[...e,n.ni]))return!1}let a=e(n);
return!(r&&!this.$i(n,a,r))&&(i?this.Ai(n,n.columns)&&n:(0===a.length||this.Si(n,[n.headerRow,...a]))&&n)})}Ti(){let e=qi();return this.di||this.store.Fe(Rm,e),this.Mi=e}Di(e){var t,
r;this.bi();let[n,l]=this.Ni(e.headerRow),i=l.slice(0,e.headerRow+50).map(t=>t.filter(t=>""!==t&&e.names.includes(gm(t))).length),s=i.indexOf(Math.max(...i))+1,a=Sm(0,Math.max(e.columns.length,
null!=(r=null==(t=l[0])?qt:t.length)?r:0)-1),o=(e=[])=>a.map(t=>{var r;return null!=(r=e[t])?r:""}),u=new Dm(this.al,s,o(l[s-1]).map(dm));u.ti=Math.max(e.ti,l.length);let h=this.Oi(u);
for(let e of Sm(1,u.ti))u.values[e]=o(l[e-1]),h(e,0,o(n[e-1]));return u}Ni(e){return this.retrying(t=>{var r;for(let n=0;n<6;n++){let[n]=t.getRange(`${e}:${e}`).getValues(),l=t.getDataRange(),
[i,s]=[l.getFormulas(),l.getValues()];if((null!=(r=s[e-1])?r:[]).every((e,t)=>cm(e,n[t]))&&JSON.stringify(i)===JSON.stringify(t.getDataRange().getFormulas()))return[i,s]}throw this.mi()})}vi(e){
for(let t=0;t<6;t++){let t=this.retrying(t=>{var r;let n=null!=(r=this.snapshot)?r:this.open(t);return n&&e(n,n!==this.snapshot)});if(this.snapshot=t||qt,t)return t}throw this.mi()}open(e){
var t,r;let n=e.getDataRange(),[l,i]=[n.getNumRows(),n.getNumColumns()],s=Math.min(l,(null!=(t=this.Be.headerRow)?t:0)+50),a=Sm(0,i-1),o=[],u=(e,t,r)=>o.push(r);this.di=l*i<=8e4,this.di?fm(e,
a,l,u):hm(e,"getValues",Sm(1,s),a,u);let h=Date.now(),f=this.ji(e,o.slice(0,s)),d=new Dm(this.al,f,(null!=(r=o[f-1])?r:[]).map(dm));o.forEach((e,t)=>d.merge(t+1,0,e,h));let{ri:c,ni:p}=d;
return(!(c<0||p<0)||e.getDataRange().getNumColumns()===i)&&(this.qi(d),this.di?(d.ti=o.length,d):this.Ai(d,[c,p],l)&&d)}ji(e,t){var r;let{headerRow:n}=this.Be,{key:l,status:i}=this.al;
if(!t.some(e=>e.some(dm)))throw this.wi("is empty. It needs a header row.");let s=n&&bm(t.slice(n-1,n),[l])?n:bm(t,[l,i])||n||bm(t,[l])||(t=>{let r=t.map((e,t)=>{let r=e.filter(dm);
return{number:t+1,width:r.length,isWords:r.every(vm)}}).filter(({width:e})=>e>0),n=Math.max(...r.map(({width:e})=>e)),l=r.findIndex(({width:e})=>e===n||e>Math.max(1,n/2)),[i,s,...a]=r.slice(l);
if(!i)return 0;let o=(null==s?qt:s.isWords)&&(1===n?a.length>0&&a.every(({isWords:e})=>!e):s.width>i.width);if(!o&&(0===l||i.isWords&&l<=4))return i.number;if(o&&s.number>i.number+1)return s.number;
let u=e.getFrozenRows();return r.some(({number:e,isWords:t})=>e===u&&t)?u:0})(t);if(null==(r=t[s-1])?qt:r.some(dm))return s;throw this.wi(n?`has no headers in row ${n}, which "headerRow" names.`:'has several rows that may be its header. Give its number as "headerRow".')}qi({
names:e,headers:t,headerRow:r,ri:n}){if(e.forEach((n,l)=>{let i=e.indexOf(n);if(!n||i===l)return;let s=`${om(r,i)} and ${om(r,l)}`;throw this.wi(`has the header ${tr(t[i])} twice, in ${s}.`)}),
n<0&&!this.pi)throw this.xi(t,this.ci)}xi(e,t){let r=e.filter(Boolean).map(tr).join(d);return this.wi(`has no column ${tr(t)}. Its columns are ${r}.`)}ki(){var e;return null!=(e=ki(()=>this.store.Je(Rm)))?e:qt}Ai(e,
t,r=e.ti){var n;let l=t.filter(e=>e>=0);!this.di&&t.includes(e.ri)&&(this.Mi=null!=(n=this.ki())?n:this.Ti());let i=!0,s=fm(this.sheet,l.length?l:[0],r,(...t)=>{e.merge(...t,Date.now())||(i=!1)});
return i&&s===(e.ti||(e.ti=s))}Si(e,t,r=e.columns){let n=!0;return hm(this.sheet,"getValues",t,r,(...t)=>{e.merge(...t,Date.now())||(n=!1)}),n}Oi({Vl:e,names:t}){return(r,n,l)=>l.forEach((l,
i)=>{var s,a;(null!=(s=e[r])?s:e[r]=[])[n+i]=l,l&&this.hi.add(null!=(a=t[n+i])?a:"")})}$i(e,t,r){let{Vl:n,names:l,al:i}=e,s=Sm(1,e.ti),a=(t,r)=>{let l=t.filter(t=>!e.has(t,r,n));hm(this.sheet,
"getFormulas",l,r,this.Oi(e))};if(this.di)return a(s,e.columns),!0;let o=e.columns.filter(e=>r.includes(l[e])),u=o.filter(e=>{var t;return![i.key,i.status].includes(null!=(t=l[e])?t:"")});
a(s,u),a(t,e.columns);let h=s.filter(t=>!e.has(t,u));return!!this.Si(e,h,u)&&this.Si(e,s.filter(n=>(n=>e.ii(n)?r.includes(i.key)&&(t.length>1||e.ai(n)):o.some(t=>""!==e.cell(n,t)))(n)&&!e.has(n)))}},
Fm=(e,t,r)=>{if(r)return t.forEach(t=>Fm(e,[t],!1));Tm(t,({column:e})=>e).forEach((t,r)=>{let n=new Map(t.map(e=>[e.row,e]));for(let[t,l]of sm([...n.keys()],0)){let i=Sm(t,l).map(e=>{
let{formula:t,value:r}=n.get(e);return[t||wm(r)]});e.getRange(t,r+1,i.length,1).setValues(i)}})},Um=(e,t,r,n=!1)=>{let l,i=[t.headerRow,...r.map(({row:e})=>e)],s=()=>new Dm(t.al,t.headerRow,
t.headers);for(let a=0;a<3;a++)try{0===a&&Fm(e.sheet,r,n);let o=s();return e.Si(o,i,[...t.columns,...new Set(r.map(e=>e.column))]),{before:t,edits:r,after:o,error:l}}catch(e){null!=l||(l=Xt(e))}return{
before:t,edits:r,after:s(),error:l}},Wm=(e,t,r,n=!1)=>{var l,i,s;if(0===r.length)return{hasMoved:!1};try{let a=Um(e,t,r,n),o=!((e,{before:t,edits:r,after:n})=>{var l;let{headerRow:i,
names:s,ri:a,columns:o}=t,u=new Set(r.map(({column:e})=>e)),h=o.filter(t=>{var r;return!u.has(t)&&!e.hi.has(null!=(r=s[t])?r:"")});return n.ui(null!=(l=n.values[i])?l:[])&&r.every(({
row:e})=>((e,r)=>n.has(e)&&r.every(r=>cm(n.cell(e,r),t.cell(e,r))))(e,(e=>!u.has(a)&&t.ii(e))(e)?[a]:h))})(e,a)||!((e,{before:t,edits:r})=>{let n=r.filter(({row:e})=>e===t.headerRow).map(({
column:e})=>e),l=!0;return e.retrying(e=>fm(e,n,t.ti,(e,r,n)=>{l&&(l=e===t.headerRow||n.every(e=>""===e))})),l})(e,a);if(o)((e,t)=>{var r;let n,l=e=>um(e.map(({row:e,column:t})=>om(e,
t))),i="was rearranged during a write",[s,a]=["",""];try{for(let o=0;;o++){let u=e.Di(t.before),h=Em(t,u,o>0,e.hi);if(n=h.repairs,s||(s=l(h.unsure)),0===n.length||6===o)break;e.warn(`${i}. Putting back what was last read in ${l(n)}.`),
a=null!=(r=(t=Um(e,u,n)).error)?r:""}}catch(e){a=Xt(e)}let o=l(null!=n?n:t.edits)||s;if(!o)return;let u=`${i}, which may have left wrong cells at or near ${o}. See its version history. ${a}`.trim();
throw e.warn(u),e.wi(u)})(e,a);else for(let{row:e,column:n,value:o}of r){let r=t.values[e]=null!=(l=a.after.values[e])?l:[];t.ei[e]=Date.now(),cm(r[n],o)&&((null!=(s=(i=t.Vl)[e])?s:i[e]=[])[n]="")}return{
hasMoved:o,error:a.error}}finally{e.Ti()}},Bm=({names:e},t)=>[...new Map(t.map(e=>[gm(e),e]))].filter(([t])=>!e.includes(t)).map(([,e])=>e),Im=(e,t)=>{let{sheet:r}=e,n=e.current();
try{let e=r.getMaxColumns(),l=n.names.length+Bm(n,t).length;l>e&&r.insertColumnsAfter(e,l-e)}catch(e){return Xt(e)}let l=e.refresh({rows:({headerRow:e})=>[e],writes:[]}),i=Bm(l,t).map((e,
t)=>({row:l.headerRow,column:l.names.length+t,value:e}));return Wm(e,l,i).error},Lm=(e,t)=>{0!==Bm(e.current(),t).length&&e.gi(()=>{for(let r=0;;r++){e.bi();let n=e.current();if(0===Bm(n,
t).length)return;if(6===r)throw e.mi();let l=Im(e,t);if(l===qt)continue;let i=e.yi(n.headerRow,n.names.length-1);if(i||r>=2)throw null!=i?i:e.wi(`cannot be given a new column: ${l}`)}})},
_m=["then","toJSON"],Pm=(t,r,n)=>{let{headers:l,names:i,ri:s,ni:a}=r,o={};l.forEach((e,l)=>{let i=l!==a&&!(t.pi&&l===s),u=r.cell(n,l);e&&Object.defineProperty(o,e,{value:u,enumerable:i,
writable:!0,configurable:!0})});let u=t=>typeof t===e?l[i.indexOf(gm(t))]:qt;return new Proxy(o,{has:(e,t)=>(u(t)||t)in o,set:(e,t,r)=>Reflect.set(o,u(t)||t,r),get(e,r){let n=u(r)||r;
if("symbol"==typeof n||n in o||_m.includes(n))return o[n];throw t.xi(l,n)}})},Gm=({names:e,values:t,ni:r},n)=>{let l=e.flatMap((e,l)=>{var i;let s=pm(null==(i=t[n])?qt:i[l]);return e&&s&&l!==r?[[e,
s]]:[]});return JSON.stringify(l.sort())},zm=(e,t)=>({writes:t,rows(t){let r=t.oi();return e.flatMap(e=>{var t;return null!=(t=r.get(e))?t:[]})}}),Zm=(e,t)=>{let r=e.oi();return t.every(e=>r.has(e))},
Xm=(e,t,r)=>{let n=zm(t,r),l=e.refresh(n);return Zm(l,t)?l:e.gi(()=>(e.bi(),e.refresh(n)))},Hm=(e,t)=>{let r=t.oi();return(n,l)=>{var i,s;let a=(null!=(i=r.get(n))?i:[]).filter(r=>!t.isBlank(r,
e.pi));if(a.length<2)return a[0];let o=a.filter(e=>Gm(t,e)===l),u=o.length>0?o:a;return null!=(s=u.find(e=>t.ai(e)))?s:u[0]}},Km=e=>{Lm(e,[e.Be.status,e.ci])},Ym=(e,t,r,n)=>{if(t.isBlank(r,
e.pi))return!1;try{return!n||Boolean(n(Pm(e,t,r)))}catch{return!0}},Qm=({pi:e},t)=>{let r=t.oi();return n=>{var l;let i=t.ii(n),s=null!=(l=r.get(i))?l:[];return i&&1!==s.length?!e||s[0]!==n||s.some(e=>!t.ai(e)):!i}},
Vm=(e,t)=>{if(e.pi)return;let r=t=>t.li.filter(e=>t.ai(e)).filter(Qm(e,t)),n=e.refresh({rows:r}),l=r(n).filter(r=>Ym(e,n,r,t));if(0===l.length)return;let i=[...new Set(l.map(e=>n.ii(e)))].slice(0,
3).map(e=>{let t=(e?n.li:l).filter(t=>n.ii(t)===e);return`${e?tr(e):"blank"} in row${t.length>1?"s":""} ${um(t)}`});return e.wi(`needs a different ${tr(e.ci)} in each row, but it is ${i.join("; ")}.`)},
ey=(e,{most:t,busy:r,where:n,isFresh:l})=>{let i=e=>e.li.filter(t=>e.ai(t)&&!r.has(e.ii(t)));for(let r=t;;r*=4,l=!1){let s=e=>{let t=0;return i(e).filter(n=>e.has(n)?l:t++<r)},a=e.refresh({
rows:s,statusesFrom:l?"everyone":"workers"}),o=Qm(e,a),u=[],[h,f]=[0,0];if(i(a).every(r=>u.length>=t||f>5e4?(a.has(r)&&a.isBlank(r,e.pi)||h++,!0):!!a.has(r)&&(!e.pi&&o(r)||!Ym(e,a,
r,n)||(f+=a.ii(r).length,u.push(r)),!0)))return{snapshot:a,chosen:u,keyless:u.filter(o),backlog:h}}},ty=(e,t,r,n)=>{let l={rows:e=>e===t?r:[],writes:[e.al.key]},i=r.map(e=>{var r;return null!=(r=t.values[e])?r:[]});
return e.ke(l),e.gi(()=>{var s;let a=e.refresh(l);if(a!==t)return!1;let o=t.columns.filter(r=>{var n;return!e.hi.has(null!=(n=t.names[r])?n:"")});if(!r.every((e,r)=>o.every(n=>{var l;
return cm(t.cell(e,n),null==(l=i[r])?qt:l[n])})))return e.Di(a),!1;let u=qi(),h=a.ri,f=r.map(e=>({row:e,column:h,value:`${u}-${e}`})),{hasMoved:d,error:c}=Wm(e,a,f);if(c!==qt&&n)throw null!=(s=e.yi(r[0],
h))?s:e.wi(`cannot be written: ${c}`);return!d&&c===qt})},ry=(e,t,{cells:r,status:n})=>[...Object.entries(r),[e.al.status,n]].map(([r,n])=>({row:t,column:e.names.indexOf(gm(r)),value:n})).filter(({
column:r,value:n})=>!cm(e.cell(t,r),n)),ny=(e,t)=>{let r,n,l=t.map(()=>{}),i=new Map,s=[...new Set(t.flatMap(({cells:e})=>Object.keys(e))),e.Be.status],a=s.map(gm),o=0;function u(e){
let t=i.get(e);l[e]=t===qt?{type:"written"}:{type:"refused",message:t}}function h(r,n){let s=Hm(e,r),a=new Map;for(let e of n){let n=t[e],o=i.get(e),h=o?{...n,cells:{},status:km(o,
!0)}:n,f=s(n.key,n.fingerprint),d=f&&ry(r,f,h);d?0===d.length?u(e):a.set(e,d):l[e]={type:"deleted"}}return a}function f(t,n){let s=Xm(e,n,a),f=r!==qt,d=a.every(e=>s.names.includes(e))&&h(s,
t),c=d?[...d.values()].flat():[],p=({column:e})=>Number(e===s.ni),w=[...c.filter(e=>!p(e)),...c.filter(p)],{hasMoved:m,error:y}=Wm(e,s,f?c:w,f);if(!d||m){if(++o>=6)throw e.mi()}else y===qt?[...d.keys()].forEach(u):f?((t,
r,n)=>{let[s]=h(t,r);if(!s)return;let[a,[u]]=s,f=e.yi(u.row,u.column);if(f){if(e.yi(t.ti,u.column))throw f;l[a]={type:Ye,message:f.message}}else if((n.includes(om(u.row,u.column))||o>=5)&&u.column!==t.ni)i.set(a,
n),o=0;else if(++o>=6)throw e.wi(`cannot be written: ${n}`)})(s,[...d.keys()],y):r=Date.now()+15e3}try{for(;l.includes(qt)&&Date.now()<(null!=r?r:1/0);){let n=l.flatMap((e,t)=>e?[]:t).slice(0,
r&&100),i=n.map(e=>t[e].key);r&&bi(200*o),Lm(e,s),e.ke(zm(i,a)),e.gi(()=>f(n,i))}}catch(e){n=Xt(e)}return l.map(e=>null!=e?e:{type:Ye,message:n,isWholeSheet:!0})},ly=2e3,iy=(e,t,r,
n)=>{let l=bf(e,e=>((e,t,r)=>{var n;let l=zo(e,t);if(!(null==l?qt:l.rows))return;let{rows:i}=l,s=e=>[...e].filter(e=>e.origin.role===pt).map(e=>e.data),a=[...ec(e,r).flatMap(t=>s(Wo(e,
t,ce))),...i.retries?s(Wo(e,l,p)):[],...null!=(n=i.cancelled)?n:[]].map(t=>nu(e,t));return{rows:i,busy:new Set(a),open:l.open-i.backlog-1}})(e,r,t.Be.name));if(!l)return{seq:r.seq,
at:Date.now(),outcome:{type:he}};let{rows:i,busy:s,open:a}=l;i.retries&&((e,t)=>{let r=(e=>{e.bi();let t=e.current();return t.li.filter(e=>Am(t.si(e))&&t.ii(e)).map(e=>t.ii(e))})(e).filter(e=>!t.has(e)),
n=r.map(e=>({key:e,cells:{},status:""}));for(let t of ny(e,n))if(t.type===Ye&&t.isWholeSheet)throw t.message?new zt(dt,t.message):e.mi()})(t,s);let o=a>ly?0:ly,u=0===i.backlog,{keys:h,
backlog:f}=((e,t)=>{for(let r=1;r<=6;r++){Km(e);let{snapshot:n,chosen:l,keyless:i,backlog:s}=ey(e,t);if(!(n.ri<0||n.ni<0)&&(!(i.length>0)||ty(e,n,i,6===r)))return{keys:l.map(e=>n.ii(e)),
backlog:s}}throw e.mi()})(t,{most:o,busy:s,where:n,isFresh:u}),d=u&&a+h.length+f===0,c=d&&Vm(t,n),{seq:w}=r,m=Date.now();if(c)return{seq:w,at:m,outcome:kf(c,!0)};let y=d?qt:f&&(h.length||ly),
g=h.map(e=>({spec:i.spec,createdAt:m,runAt:m,data:li(e,"The key",1/0)}));return{seq:w,at:m,outcome:{type:$},children:g,scan:{backlog:f,scanAt:y,starts:i.starts}}},sy=(e,t,r,n)=>{let l=t?Df(e):0;
return{type:fe,ms:l,reason:t,holdsFunction:r,unwritten:n}},ay=class{constructor(e,t){this.tt=e,this.Be=t,this.Ei=new Map}get Ci(){var e;return null!=(e=this.I)?e:this.I=new Jm(this.Be,
this.tt)}run(e){let{name:t,run:r}=this.Be,n=this.Ei.get(this.tt.Kn);if(!(null==n?qt:n.row)){let e=`${tr(t)} works on the rows of a sheet. Call its start().`;throw new zt($t,e)}let{
row:l}=n,i=()=>new Map(Object.getOwnPropertyNames(l).map(e=>[e,l[e]])),s=i(),a=t=>{let r=(t===qt||null===t)&&[...i()].find(([e,t])=>t!==s.get(e));return r&&e.fail(`"run" set ${tr(r[0])} on its row but returned nothing, and only what it returns is written. End it with "return row", or with "return {}" to write no cell.`),
n.returned=t},o=r.call(e,l,e);return Pa(o)?o.then(a):a(o)}before(e,t){var r;let n=new Map,l=(e,t)=>{t&&n.set(e,{seq:e.seq,at:Date.now(),outcome:t})},i=e.filter(({origin:e})=>e.role===pt);
try{for(let e of i)this.Ei.set(e.seq,{key:t(e.data)}),(null==(r=e.attempt.unwritten)?qt:r.type)===$&&l(e,e.attempt.unwritten);for(let t of e.filter(({origin:e})=>e.role===Ze))n.set(t,
iy(this.tt,this.Ci,t,this.Be.where));let s=i.filter(e=>!n.has(e)),a=s.map(e=>this.Ri(e).key),o=a.length>0?((e,t)=>{let r=e.current(),n=Zm(r,t)&&zm(t).rows(r).every(e=>{var t;return Date.now()-(null!=(t=r.ei[e])?t:0)<2e3})?r:Xm(e,
t),l=Hm(e,n),i=new Map;for(let r of t){let t=l(r);if(t===qt)continue;let s=Pm(e,n,t);i.set(r,{row:s,status:n.si(t),fingerprint:Gm(n,t)})}return i})(this.Ci,a):qt;for(let e of s){let t=this.Ri(e);
l(e,this.Ji(e,Object.assign(t,null==o?qt:o.get(t.key))))}}catch(t){let[r,...i]=e.filter(e=>!n.has(e));r&&l(r,sy(r,Xt(t),!0,r.attempt.unwritten));for(let e of i)l(e,{type:v})}return[...n.values()]}after(e){
let t=e.flatMap(([e,t])=>{let r=this.Ei.has(e.seq)&&this.Fi(e,t);return r?{job:e,result:t,W:r}:[]}),r=t.map(({W:e})=>e),n=ny(this.Ci,r);t.forEach(({job:e,result:t},r)=>{t.outcome=oy(e,
t,n[r])});for(let[{seq:t},{outcome:r}]of e)r.type!==v&&this.Ei.delete(t)}Ri(e){return this.Ei.get(e.seq)}Ji({checkpoint:e,attempt:t},{row:r,status:n=""}){let{where:l}=this.Be;if(n===$m)return{
type:$,written:!0};if(t.unwritten)return t.unwritten;if(!r||!Mm(n)&&!Am(n))return{type:he};if(l&&!e.hasLog&&!t.suspended)try{return l(r)?qt:{type:he}}catch(e){return kf(`"where" failed: ${Xt(e)}`,
!0)}}Fi(e,t){var r;let{key:n,fingerprint:l,returned:i}=this.Ri(e),{outcome:s}=t;if(s.type===$){if(s.written)return;if(((null==(r=t.children)?qt:r.length)||e.policy.onSuccess)&&!e.attempt.unwritten&&!s.resultLost)return;
if(s.resultLost&&i===qt)return void(t.outcome={type:oe,ms:0});try{let e=s.resultLost?i:ii(s.result,this.tt._e);return{key:n,fingerprint:l,cells:this.Ui(ym(e),n),status:$m}}catch(e){
t.outcome=kf(e,!0)}}let a=zs(e,t.outcome,t.moved),o=a&&km(a.message,a.final);return o?{key:n,fingerprint:l,cells:{},status:o}:qt}Ui(e,t){let{al:r}=this.Ci,n=Object.entries(e).filter(([e,
n])=>{let l=gm(e);if(l!==r.key&&l!==r.status)return!0;if(l===r.key&&dm(n)===t)return!1;throw new Error(`"run" may not change ${tr(e)}, which keeps track of the row.`)});return Object.fromEntries(n)}},
oy=(e,{outcome:t,moved:r},n)=>{var l;let i=zs(e,t,r);return"deleted"===n.type?{type:he}:"refused"===n.type?{...kf(n.message,!0),written:!0}:i&&!i.final?t:n.type===Ye?sy(e,n.message,
n.isWholeSheet,null!=i?i:t):t.type!==$?i?{...i,written:!0}:t:(null!=(l=e.policy.onSuccess)?l:ni(t.result)<=200)?{...t,written:!0}:{type:$,written:!0}},uy=(e,t)=>{let{JSON:r,Date:n}=null!=e?e:{
};if(r&&n)return e;throw nr("The host","globalThis",e,{code:U,hint:` Write ${t}.`})},hy=(e,t,r)=>((e,t,r,n)=>{e._e=t;let l=new md(e);return{tt:e,Rn:r,id:qi(),deadline:e.startedAt+nn,
pn:n,mn:new wd(e,l),Yr:l,isFresh:n.type!==ut||Date.now()-e.startedAt<3e4,Yl:"task"===n.type||n.type===ut,leases:0,Gl:e.startedAt-500,Pl:0,Kl:new Set,wn:yd.some(t=>e.Pe.has(t))?ln:0,
Bl:0,problems:[]}})(e,t,{job:(t,r,n,l)=>xp(e,r,n,l,t),batch:(t,r,n,l)=>Ep(e,r,n,l,t),step:e=>Ql(e,ht,Mp)},r),fy=(e,t)=>new zt(lt,`There is no ${e} with the id ${tr(t)}.`),dy=(e,t,r=!1)=>{
let{Ye:n,now:l}=e,i=n.mt(V,t,ts).pop();if(!i)throw fy("unfinished job or schedule",t);if(i.kind===X){let t=r?(({Ye:e,state:t},{seq:r})=>{let n=e.et([...e.seqs(vs(bs.schedule(r)))].pop());
return!n||n.startedAt||Dr(t,n.seq)?qt:n})(e,i):qt,s=null!=t?t:Vd(e,Mu(e,i,{type:"occupy"}),l);return s.runAt<=l&&Mu(e,s,{type:le}),n.Z(s)}i.kind===Z&&Mu(e,i,{type:le});for(let t of i.kind===w?[i]:[...Wo(e,
i,ce)])Mu(e,t,{type:le});return n.Z(i)},cy=(e,t,r)=>{if(t&&X in t){let[n]=e.Ye.mt(V,t.schedule,[es.schedules]);if(!n)throw fy(X,t.schedule);return n.status.type===We!==r&&(Mu(e,n,{
type:r?Ue:Be}),!0)}let n=t?Er(e.state,t.queue):e.state,l=!0===n.paused;return t&&!r&&(({state:e,now:t},r)=>{var n;delete Er(e,r).heldUntil;for(let l of null!=(n=e.quotaHolds)?n:[])l.queue===r&&(l.until=t)})(e,
t.queue),n.paused=r||qt,l!==r},py=({Ye:e,state:t})=>{let r=t.schedules>0?[...e.scan(es.schedules)]:[];return[...t.queues.filter(({paused:e})=>e).map(({name:e})=>({queue:e})),...r.filter(e=>e.status.type===We).map(({
id:e})=>({schedule:e}))]},wy=e=>{cy(e,qt,!1)&&du(e,Nt,"",()=>{})},my=U,yy=[y,g,b,v,de,p,se],gy=(e,t,r)=>{if((({Ye:e},t)=>{let r=r=>t[r]===qt?[]:e.mt(r,t[r],ts);return r(V).length>0||r("unique").some(e=>Ki(e)===Ki(t))})(e,
t))return!1;let n=t.lines&&e.Ye.nextSeq();Mu(e,t,{type:"reopen",isBehind:gu(e,t),place:n,content:r});for(let r of((e,t)=>{var r,n;let{Ye:l}=e,i=l.Qe(t),s=null!=(n=null==(r=en(t))?qt:r.message)?n:"",
a=i.reduce((e,{state:t,order:r=-1})=>t===de?Math.max(e,r):e,-1);return i.filter(({state:e,order:t=1/0,error:r})=>{var n;return e===p&&(t>a||s.includes(null!=(n=null==r?qt:r.message)?n:""))}).flatMap(t=>{
var r;let n=Qo(e,t);return!n||(null==(r=Lr(n))?qt:r.as)===se||"resultLost"in n&&n.resultLost?(l.remove(t),[]):(l.Ve({...t,state:pe,error:qt,finishedAt:qt,order:qt}),n)})})(e,t))if(Pr(r))if(r.kind===w)gy(e,
r);else for(let t of[...Wo(e,r,p)])gy(e,t);else Au(e,eu(e,r));return!0},by=({Ye:e},t)=>e.mt(V,t,[es.failed,es.batches]).pop(),vy=(e,t)=>{var r,n;let{state:l}=e,{delayed:i,blocked:s,
succeeded:a,failed:o,cancelled:u}=t,h=Ar(l,t.name).flatMap(e=>Or(e)),f=Math.min(t.waiting,h.length),d=(null!=(r=l.quotaHolds)?r:[]).filter(e=>e.queue===t.name),c=Math.max(null!=(n=t.heldUntil)?n:0,
...d.map(({until:e})=>e));return{waiting:t.waiting-f,delayed:i,blocked:s,running:f,succeeded:a,failed:o,cancelled:u,paused:!0===t.paused,heldUntil:ru(e,c>e.now?c:qt)}},$y=({state:e,
now:t})=>{let r=Array.from({length:qr.buckets},()=>0);for(let[n,l]of e.throughput){let e=r.length-1-(Math.floor(t/dr)-Math.floor(n/dr));e in r&&(r[e]=l)}return r},ky=e=>{var t,r,n;
let{tt:l,Ye:i,state:s,store:a,now:o}=e,u=[...[...l.Be.queues.keys()].filter(e=>e!==$n&&!s.queues.some(t=>t.name===e)).map(xr),...s.queues].map(t=>[t.name,vy(e,t)]),h=yy.map(e=>[e,u.reduce((t,
[,r])=>t+r[e],0)]),f=i.rt.usage(),d=((e,t)=>{let r=Fn(Qa.map(t=>e[t]&&bh(e[t])));return r===qt?r:Math.max(r,t)})(s.wake,o),c=Ah(s,l.Be,o);return{...Object.fromEntries(h),queues:Object.fromEntries(u),
paused:!0===s.paused,schedules:s.schedules,failedDropped:s.failedDropped,storage:{used:null===i.rt.he?0:f.properties,limit:a.space.ne,overflow:f.files},nextWakeUp:ru(e,d&&Math.max(d,
null!=c?c:0)),runtime:{used:jn(s,o),limit:null!=(t=l.Be.dailyRuntime)?t:null,resumesAt:ru(e,c)},throughput:$y(e),damage:null!=(n=null==(r=s.damage)?qt:r.message)?n:null}},My=U,Ay=e=>Zl(e,
"The id",My),Sy=({tt:e,state:t},r)=>{let n=t.queues.map(({name:e})=>e);return vp(e,r,'The option "queue"',n)},Ty=(e,t,r,n)=>(e.Ml=!0,gf(e,t,r,n)),Dy=(e,t)=>Kl(yy)(Hl(e,["canceled"])?se:e,
t),Ny=(e,t)=>{if(Kt(e)!==F){let t=Ay(e);return()=>t}let{queue:r}=Ql(e,t,{queue:Pl});if(r===qt)throw nr(`The target of ${t}`,"an id or { queue }",e,{code:My});return e=>({queue:Sy(e,
r)})},Oy=(e,t,r)=>{Ql(r,qe,{data:Pl});let{data:n}=Object(r);return n!==qt?((e,t,r)=>{var n;let l=Kt(t)===F?qt:Ay(t),s=l===qt?qt:bf(e,e=>by(e,l));if(l===qt||(null==s?qt:s.kind)===Z)throw new zt(i,
'The option "data" of retry is for one job. Give the id of that job.');if(!s)return 0;let a=Op(e,r,kt,null==(n=e.Le.get(Xr(s).run))?qt:n.validate);return Ty(e,te,e=>{let t=by(e,l);
return Number((null==t?qt:t.kind)===w&&gy(e,t,_d(e,a)))})})(e,t,n):jy(e,Ny(t,qe))},jy=(t,n)=>{let[l,i]=[0,0];return Ty(t,te,t=>((t,n,l)=>{let[i,s]=[0,0];if(0===l)for(let l of((t,n)=>{
if(typeof n===r)return[];let{Ye:l}=t;return(typeof n===e?[by(t,n)]:[es.failed,es.batches].flatMap(e=>[...l.scan(e)]).filter(({queue:e})=>e===n.queue)).filter(e=>(null==e?qt:e.kind)===Z&&!!e.rows&&e.counts.failed>0)})(t,
n))i+=nc(t,l);for(let a of function*(t,n,l){if(typeof n!==e){let e=typeof n===r?n:e=>e.queue===n.queue;for(let r of t.Ye.scan(es.failed,{after:l}))r.kind===w&&e(r)&&(yield r);return}let i=by(t,
n);(null==i?qt:i.kind)===Z?yield*Wo(t,i,p,Math.max(l,i.seq)):i&&i.seq>l&&(yield i)}(t,n,l))if(i+=Number(gy(t,a)),++s>=t.ft.ht)return{count:i,stoppedAt:a.seq};return{count:i,stoppedAt:qt}})(t,
n(t),i),{until({count:e,stoppedAt:t}){return[l,i]=[l+e,null!=t?t:i],t===qt}}),l},qy=(e,t,r)=>{let n=Kt(r)===F?r:qt,{queue:l,schedule:i}=Ql(n,t,{queue:Pl,schedule:Zl}),s=r===qt||null===r;
if(!s&&l===qt==(i===qt))throw nr(`The target of ${t}`,"{ queue }, { schedule } or nothing",r,{code:My});Ty(e,t===Be?te:nt,e=>{let r;s||(r=i===qt?{queue:Sy(e,l)}:{schedule:i}),((e,t,
r)=>{(t||r?[t]:[qt,...py(e)]).filter(t=>cy(e,t,r)).length>0&&du(e,r?We:Nt,"",()=>t)})(e,r,t===Ue)})},xy=(e,t)=>{let r=parseDuration(e,t);if(tf.includes(r))return r;throw nr(t,`one of ${tf.map(vr).join(d)}`,
e)},Ey=new RegExp("^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.:-]{0,49}$","u"),Cy=[Xe,"started","progress",de,ot,p,ct,He,We,Nt,gt,bt],Ry=(e,t)=>{let r={count:zl(1,1e9),per:$r},{count:n,per:l}=Ql(e,
"rateLimit",r);if(n&&l)return{count:n,per:l};throw nr(t,'an object with both "count" and "per"',e)},Jy=(t,r)=>{let n=typeof t===e?t.trim():"";if(wi(n)&&!n.includes("."))return n;throw nr(r,
"the name of a global function",t)},Fy=(t,r)=>(n,l)=>{if(typeof n===e&&t.test(n.trim()))return n.trim();throw nr(l,r,n)},Uy=(e,t)=>{let n=e;if(typeof n.fetchAll===r)return n;throw nr(t,
"the URL fetch service itself, with no quotes",e)},Wy=e=>["getProperty","tryLock","put"].some(t=>null==e?qt:e[t]),By=(e,t)=>(r,n)=>{let l=Xl(r,n);return()=>{let r=l();if(t(r))return r;
throw nr(`${n} is a function whose result`,e,r)}},Iy="If this stays, run JobBroker.doctor(globalThis) in the script editor.",Ly=(e,t,r)=>{let n=JSON.stringify(null!=e?e:qt,null,r);
return n&&Qt(Xa(n),t)},_y=e=>{var t;return JSON.stringify([e.queue,Ki(e),null==(t=en(e))?qt:t.message])},Py=({tt:e,state:t},{name:r,queue:n,open:l})=>{var i,s;let a=null==(i=t.timings.find(({
run:e})=>e===r))?qt:i.usual;if(a===qt||0===Er(t,n).waiting)return;let o=null==(s=e.Be.queues.get(n))?qt:s.rateLimit,u=Math.max(1,Ar(t,n).length);return l*Math.max((a+60)/u,o?o.per/o.count:0)},
Gy=(e,t)=>t.kind===w?((e,t)=>{var r,n,l,i;let{data:s,checkpoint:a,attempt:o,origin:u}=t,{percent:h,step:f,note:d}=null!=(r=a.progress)?r:{},{elapsed:c,delayedBy:p}=o,w=au(t),m=zr(t);
return{label:u.role===Ze?"Reading the sheet":null!=(l=t.id)?l:null==(n=u.schedule)?qt:n.id,state:m===y&&Dr(e.state,t.seq)?v:m,at:t.runAt,percent:h,left:c&&h?c*(100-h)/h:qt,note:w?`Waits for ${w}`:[f,
d].filter(Boolean).join(": "),error:null!=p?p:null==(i=en(t))?qt:i.message,data:s&&"blob"in s?`${er(s.blob.raw)} of data`:Ly(nu(e,s),500)}})(e,t):t.kind===Z?((e,t)=>{let{counts:r,open:n}=t,
l=lo(t,e.now);return{state:l,at:t.runAt,percent:no(t),left:l===v?Py(e,t):qt,counts:{...r,open:n}}})(e,t):(({status:e,nextAt:t,rule:r,last:n})=>({state:e.type===c?e.as:e.type,at:t,note:`${bo(r)} (${r.zone})`,
last:n&&{state:n.as,at:n.at,took:n.took}}))(t),zy=(e,t)=>{var r;let{kind:n,seq:l,id:i,queue:s,startedAt:a}=t,o={kind:n,id:e.Ye.nt(l),label:i,name:Ki(t),queue:s,...Gy(e,t)},u=null==(r=Lr(t))?qt:r.at;
return u===qt?o:{...o,at:u,took:n===X?qt:a&&u-a}},Zy=(e,t)=>{var r;let n=ky(e),l=Object.entries(n.queues).map(([t,r])=>{var n;let{heldUntil:l=0}=null!=(n=e.state.queues.find(e=>e.name===t))?n:{
};return{...r,name:t,heldUntil:l>e.now?l:qt}}),i=(({state:e,store:t,now:r},n,l)=>{var i;let{runtime:s,storage:a,damage:o}=n,u=[];Rr(e)&&s.resumesAt?u.push({title:"The day's trigger time is used up",
advice:l?"Until then, jobs run only while this page is open.":"No job is lost.",until:s.resumesAt.getTime(),holds:!l||qt}):Rr(e)&&kh(e,r)&&u.push({title:"Triggers are overdue",advice:`Jobs may start late. ${Iy}`});
for(let{run:t,until:n,sheet:l}of null!=(i=e.quotaHolds)?i:[])if(l){let e=`${l} Mend that, and start it again.`;u.push({title:`${t} cannot use its sheet`,advice:e,holds:t})}else if(n>r){
let e="Its jobs wait for Google to renew the quota. Other jobs are not held.";u.push({title:`${t} has used up a daily quota`,advice:e,until:n,holds:t})}if(e.stalled&&u.push({title:"Jobs cannot be run",
advice:`${e.stalled.reason} ${Iy}`}),(e.lackingRoom||Qc(t,a.used))&&u.push({title:"The store is nearly full",advice:"New jobs may be refused. Retry or discard failed jobs, or give the script an overflow folder."}),
o){let e=`${o} Check the history, and start again what is missing.`;u.push({title:"Stored jobs were damaged",advice:e})}return u})(e,n,t);return{...n,queues:l,problems:i,nextWakeUp:null==(r=n.nextWakeUp)?qt:r.getTime()}},
Xy=e=>(t,r)=>gf(t,nt,t=>{let[n]=t.Ye.mt(V,Ay(r),e);return n&&Au(t,Lo(t,n)),n!==qt}),Hy={retry:Oy,retryAlike(e,t){let r=bf(e,e=>by(e,Ay(t)));if((null==r?qt:r.kind)!==w)return 0;let n=_y(r);
return jy(e,()=>e=>_y(e)===n)},cancel:Xy(ts),discard:Xy([es.failed]),runNow:(e,t)=>gf(e,te,e=>dy(e,Ay(t),!0)),pause:(e,t)=>qy(e,Ue,t),resume:(e,t)=>t?qy(e,Be,t):gf(e,te,wy)},Ky=[",Fc/.#####dE$[#9%cQOUT4v)B,&Oayy_pw(.mO..w*>=5WI=dZvh+-*]mQO+gFA.luvnV+d4R[,(Aw5y%<^BMJ(l_fQSq[L;X3m8(nMLDqR5jdYiiej/vUM5DTgC5.$Gn+v,qp/t7YttavI[1[FB=e@#.j#dnMkpJR;_&VO%/b,62d&;]Icyl:S1yaU>ntk(:APHfO$RY@8liS<^Ttir,.UQX*kWXNaw,;MIL9i?l>&6#yG",
"H$ut?9<pEO&yioC3Pk$o:hPO(]uG1Ju%0>Qip&%fkJ%<NV%GF[,i9;qcnxoeue)Y^s>@wPg%Sie5=?BA_5y10abO2Wp@6^,2x[/g7lly@a3(m?uPl4+a#DKZ+xtJtIQX)gyZWR-Hh/)WJnoDUv.W/Y.b8jPs,6Iqe8wbECmUmJ>_#RO9ubjZ<:&BHm5Jbs;L-iI+k:D-c35nAyc#gdBGC/Hi@HlO2-gV=;WgA-]M0sqGOBa1",
"xV4+?a477E]+;nWEh#8X?p8/kDH/*)O6Ycv.#f[R8S=Q5C%<dB#[*m.eL3e,.v#-x1;&*r?i3gff1kWvszU(hS%LYSVp&0#/xCa7js7oVGB:U%Rh.Qs_So^TcQ3a4z>e,:3gxubNzEAfO1d-_lLT/qUxP]Ja3vk9i@hplhUnTMLq:s;;.x]iNCe+(K4Ix%xULBaUuzL9(#UF5a[D(Qo-E[:;9:$qs6oE&_,O[MB,_wPY^mT:",
"yWc9xLo$4019/Qm&2XhSZ%S6WB<QBF)&<b[$qG7T9A(PM+TbL5g5uYqn/J^m,9C&LMRZE*iBrT^mn>,cuJ^j)mb)N*l2C&X&0$luP<h*6z,#q<-RRs)]2v#al/.4;LU)>+&-]#^lB?s^Xp)g;vB/x/50u%n4Dl[>6k6uNcoAX;iaGn,b&RtQ.ZuvEVr3nQ&)wtnPwlpZ1FDt*5%rMQvW0y_nJT@AHUCVN.1[^$2.9;IY#Kg-",
"N(G2-YY)I01XpJ5COmS>$:]dp$)yY+*FmjWKJ_I>qX)eKVvJZw)Nl&e5ysnrI35xcGAF)sx#CA%j>@e$twx8o8cdU?Fa&nnwaH*Oh90h,dgW%5UJ^kB8bp.M:,RmA+7W#e($KBo$tjVc0RJk>R&c,7=oZl;5gt:oGt%vs*jF_[kj3f[k(?$g;m-gr[pJ@T)vrc&O6?0(Sr:0R^]W%Nh.+#^f<75jmEKB)=IW<)p$N6C5vY%s",
"HU*&WX(R*BW4*A*BR2u/Uw7&h64u$$fL/PvW::e;7V*T?%*PzfYeZ&me0tEf*PfGV<D(-t(P7^cO=N%Q#lier_.jOA>Cgmmbc:?bvd1?Y^S=AQNYPm4Os9f8gl9Q#4RwvS18e8wArcfExiG&he^)QB?pblm)y-H2I7AjCJ,8m-Xu+.X[AE^WVHlU^FH$y_QD@L&WEFDc2(l@L_Jc)-/2[;31ylCKAa+bs0kB29NE.o7iX$m>",
"N*+u[pRQU,U^>la^$4+w5l7jY1=k4Y7bxM0YkBdfTr(]A)zr%q2We^iw^D7FY91L1GHZ5GWharqjUG6QCWi9(:VWD;jFk87tkS0-hpr1;8<a5-mnRsuE5+T@nOZSnouQ(ASNZo@bUs>:A;<V:WNMgP?MG1Cc1?sBoohiGs:QPiQtMGSoz&uCUBGWhCOj+CeXWqKBL9B;OXDI9v>;E:qW2BuYPTpt&Dz^lIB$WUEjU?hJ2=Zg",
"9;wy+aeq?7vSdkUfB=+fie)L(@Y/GGvf>x@Gi#5bfuq+Rvp,rsbNm4Vlk@?#5TFk(gaTu:U&+JOY-2^,QLS#qL+di^?[Qjowt506>Zp7BAr=QoU18;o6L]J5VZL?,@OI6kJX--a.@C-JgLT2G@Wome_:M<bK/bRV/H9Hbec:*WEU8.11oAH?RLVXlDLQDI>6[$CC[m=^m9$T[ir7=lCrj#bRkRQgK@T)enx5Z<vng;bWi;GW",
"f&PsMe;+>,rEtL0-KSE6x#kU_@8>0cf6?Lm2dAZ,HNOvF1u.vL3DXXlJntdbce,93Cz%B@rGhI)m#_x(#>9%LvUa+0u)P)k=oG7^FOIpU2xha_uc?>&3lBhpp*o-DZ>eS0t0/4b+oh0l9c*9AF.Vdoq$[aB1Z&hUHaE&x/I)_ia:%i/dXq_;,I=:D$xz1qxW7F,z1J?Or0O]u/$2+JXuvuq9HU4ss10#XHHCL(_[yY3ReMIg",
"fYu3aj/1bCyRK+%/LjJ8Ah$hX9#GO1wow_+)+^(?1<,)teqMM+WRk:Kea,O0gWKJphN[qW<y:xUb;=&7Y2]GDk=SyE&tuOh8JI<DjqEPY*0d[EiqowI&p8+nB%s;PL]D/WUmXl7B)kl)z#hVt6KWwGe<D4att/nCc1MXY]Q%Zl@:E)@rGR#0j2)=KpqQ#5TeU0uzSZKs6c%ZC+;d5<+zay>>,or&4Ns^s&>:gHey-4tGdsD(",
"*kT8xbzN[I0pAqYdT7OwKoQa70Rjsa+mB>_7msE-?;_ZMB7_59nCP#<DvGJ@@#;PPCDY/*1s>@4MXuq;urDQBRSEF3Q7H:bVg;C^B?j+QzU6C]STaT8RkP7BSb%[7WKqkJ<vyg@A.tB/yno:jTdo;fWkM3BQhb_8fdkee;f)wQJ>k/$[rv*M^O-q<2VUMhF.UE.$;i9P6T@Iq5(3ZAolqUgi;IojNb-2hn,EwrJt%C3ptj[B",
"^;S5Xk_d->5r&4EVqjNMk-@aiCq^(V;qqG6U;3koS^x>]YOx2t>>bZ[;LzYQUsxuQ0;pAhHBg6>mmkKA@DHiKsidLZ:Ktxv[&buWybZHb%<Kq5vj44Q9f3OCp:_O2S=)hotU[rC5+OXt>unT>_s.dmw_1oIa/0jVI[C99FZ^ZMJ#XE,$&VlDY<Ifmd6+#Q/X%9bxlg>>Za$RSn_EV]YX1nR)n6(KN7@>NmomnOa_XASD&^QG",
"6%j=F7L-hg/&I3L[&8k;BW4_aO0T-WJH?z1z_TNd_?Htw,]n=+<geSlo;8CvU<&j9qT^vw^yb33Kr$r9*jqI:29Ik.pGE<)k>cbD5:-z+2wmM$9XAug_h8Zuw0FWrK9x$O_bk68Oe@z^751%X,apHSp%K>mN]ajD;)oaj4KiJL<X$)LJvWb@?+Ip#25kZd8?_c+E&D>cf16YE:=ct0*5<n:+#PK0)WiCbFJ,h9wh1/+kZJUr",
"*?,[aF;T6ehR6eLznuajc$0a]%8j$/8OJz;<Rwd*_,*KglN#/Elk2&lom.?,bzG9Xnw^)<M2&;9/uPBU12WVAZQN5i.:%+f.EE&l_3ts]eq0@Y)1n@DVqmTedn5cX6x^2a,;dKicTg8B6j*d)_+30Y^Hh?GFXouhk8G;D9C*Qh$0(5,Fu$a0w90(KScAnmd_j#;%^t4oxf4)D&NV>uv8D.uW3:gn8&P5&ufi[MDryjE3PT=T",
"on#@i,z/PgRaG]&@:*f%CpRAX);uEufNZ*R66nd++fE)95dBd$F&ONE@yH^DQfw+0tmtc#HPz^pe3DCURH8C[byM-T<$e)PU>,RcF/io7/sC$I+4Idnd7IU9DR:ppb<WtbWZinWp$v3PC2;+5sew[BQ;IvOcyKV1_%#+)La_XDq>z][ZC4Z#Y1MqTkp@>dKVmE0h[w(p..67O&-nE8cU2Sb2/Xg^h:e#Z;+5*i,fW9*ydQ_m",
"vO8QkFJ]HC.Ebwkj1Z]9[>cdsDX+z+2GnKkT8e-m2liNo>0?(^1:Sg)YJundZ3Kaby.;H:sw4p%8]23C+[JkV-*229W>xd#jiv^7(dAQ.c]aF:&^C3WrC@ns)RC;R3F=[Jj(kj/zD0du>Eglr;R=RM_8m*>vQz&UbdJF8HZR3PJ4:j>VB_Zvnd)#7ZX_2_L7g8fnHQ+mh*3wgq;cBAx-Z1FbkSa[lQPtQ37h;bt6_Kme,l-<",
"2YG_spSn+8ft=W?,rYwkD-A/9W?sPa;w$nfCpxTG[6[cuwJ1XH=$<^WpYho:>_nc>T>gY<4RWd=,qw_=A0a#glj3IFf$H];U<=I^lZr(kzx-fo^0W;06RC5>G^:,69.r-5R(JlXP->vHM%&@FmX>-i#vMmK<0FCLh1tCqr&^vS,3boMPyg)gIYv?QoC:BXzdCmXcpjKWBhB3L:UbT2meOi[?nzy>[ZBDW0BXa)+GU*Tw.;H?",
"u#]rJ-g3r],P&>pnzD%U<>P%IfR2D-0_[nmi%dSKV^7dL]i%:3U$njK_B3y)e%>8?Jj[:>&G9uRQbnH+A@u4*RMmBRIA/Aq*AF:YfVrR$zhpe?j$Su1F0O-(Fh^Di9T09SFCwFC)30_2r2v_kzDCvo=av*Nj(*X=(BzMqlN/.06XiOkH<=J,s+]Z^MyC^3S$9j(OYb]TyB6.tUjV-Q=9y8=n<P/-d>X[;A</=b)C+co7o8JI",
"(_LfC[Xwre^BtS_*>IP8wSPsp0kS)@=Y.@.M<*Q%z=EzZ;&fp$gSKNGKk*E,3bNv>v5TQrIs6j9X7t7/wn#cwv/NGN(BJcQ*6+oi#jH]+hF/S2sgo(Zsq79Rq*jbHiAN$?FRmIgh0@%t$kI7kMK+jVv)&H9zKs,R#Mo?fSCEfe.sI[3HFC$DeT*JrQkZk4Tz@)5QAoqbt/%C%mcJXE):MfH4xk,j3ZF6%kV6<^zmCF1;wgiU",
"P*uEbWGY%OPyIbl,9#Sttv=wPd$j4G0(OEG-DkTDByi.tU4?D$1kNy<cgzkc&yY^PyFXB]9X-V&9fC<k&hI.,]Ai65D];-aE/pb58+XWh$_MMK^Fo#)U6=h9D5ka>Gdu#I_#<L*@l>6p$lE>VOlFtXnwRc9$Wsx_B+r1*utybVjXNHGXqtvN->K;=J(#*&4n/Ch[,il*esbF%ci?kU>2v[rZXhL/*efaIw,X&#QyCRTE<W=K",
"K-:<e>9=qvf[_16uku+u].OjUHxPRJHl=r/z5%oo8#_jZ21;,*x5_%Yzph_mh)p&sxJ-Pw=+g=.i[b0rT-7t(W;eW)km>78/P+#+QUt=ls$/oc]GST.gv*0#IdLwf:12];-58J)eLq%wXM9sZR[X:ZF<S<7qe/(ukoQo%rLtNLWa9+=d&Xxq9/lAoUe.6Uy<gbhx*Azvto]dnQF^FG)9Lz6sYZ)W:fcG?oRA+:<*Wd]FijVp",
"P9/_W0Lwp:xBCbCS(?WT$XI2o]Y-;sK(CqP(m+Z/#i,&$Cqp@oZx?6@*FgXW2t:km1)Nj9a]8sK1o$qklP[oMFW2G8*DYYNHaMcZ3RfRWw9@aun22C4e23+9eD#I0TIe7By+-a1_P;(v)oWr2^VQ)73Hw*g1F95NHS*2.l6bkWcWj<^*2c-9SSNVfje=TgTO>c;qkxGAEOBZ(R/GZA7<W&saD&GssMNr&iEG-9(w4Oe>_E=n",
"n0P0,EUx=4s@*xNpjdL59TTS<ad%/Xg]N0B;KX-U;H4,/Ss6JLbq7:m,cVAnwkvxUmeNBJ4x/giZJ)r$la&=%St@.pXnz3X2j[Pnr.h_C#5H9a60iu3U#P+G#:pRt51WEGw[cs$sJv_V*lZB/_%#j;M8)35mHyVrd6-q?ci9xoB)*ql1Rmr(Dq?sacb:D09wi7w71]&&S[5,t,a_Ps4gnW?tWW&3lYr#G#nn,ormO+qAyLEn",
"=ZS%SKZJ?iA+K^PxME8JVQnwHT--1%cd>>>QScbjO^5ZnQ%RgLO=G]tn&r&GSdORG,*)]9qE3G<8HLBH*evgXZ(pMCFW;Wtog^_s<<EG4n_M5[7l<p0I[I&GWD_^DL;k2=aU%9_TTX*WsF1K#mJYz#w5#77-(l6$kIPMQ=6u0_1;;r3#28O*w3nI1)s.%Ms*h;@qMXpN[k,]=&rv<^TZX@v-Uo$ZK<88JEYiO</YZ?&BQLY$",
"7Cq:j5W3Hp5tE1m8Ue6]4>^uMcbYkRAqB%9%bqLNB]G/Gsbvj%wakBrVBcgF*V@92OxPmNQM,_UrnUzAm+ryZExo[arO%i2bmqcEL*_PoOhuP8uB5JGO4dA?kgTwlwaSoDJ8FRASEgwF*6d$#?rxoH#haPf/Xq#hMwltUh?-CL<nn5WBX9X2v*/+WXh*Ru/x<v[J^v^fgr.8$m]bn/bl2;iA;[lg()lA8)TdOuLIb@]K7>Y_",
"5Ig7O8:@)JFToK&VGt+JgVUpLKX:HXziLzP&Q1+^R&&1Ot>@A/3lm5t%$%0&UB4_Ut9WHpllDNm8=ZF_O(ek,z55$Y;D;R/zsCPO*S2U@v&fCM7k[oMAy%KZqu;,ugRJH(9*@zUB2aY3YfX?/)2hCrwzM6;L/x%%Z==a/3I=cA;a;FS)?R[j257=GEIASQc)E*NT,[v29MlRYtsd4o;j6qNhiA/EH=CKZh?N<)cxF20A<()5",
"i^MU4+ePZCo^,)[+xaZOLw)%ExBMX.+93^FIH_iBL94a9tO,OYy3uCVo^gA1[hT2GhSL0*r5O7+ohz0x+t0Hm0w=:#)zX#H[vi:*+rO[#wCP(%fgXUuHzR38<^[[1/1fN)aCV1.bVa&@KQSI$8#pN-#]U=JOPP:0NA;)vl2VZVi-o;Hrr#^0Sb2.lw/^-mAsx*:DzuIJ6*C1OoAiT1JgK_v-_FN(2gwwL58<X*YJ]M5),Qb6",
"X[NOmvxxS.gZt#nG3g-v>XzgIAF^XFmz7#X(.uJhF/;]Usz4C=GjoT9#Px(>qZ*k#,=r&4ya$RENQ_I9hUo>Fcw]+(oRuT*CO^0[3&ExZ?lPZw-4m:5qXa:R$4/9UaG^Y,wurXWgu/RNPu0RXKP@/J4=l6Y49Wq9F[YIJ*a0c]X8WOP^5hhrdezv3_2IsU]Q7qc@e9YAYb/S2HpDhe&/V_at_WDF#RzAH#)3:mssg5/KU%4a",
"7nkQ%4ytNG]4@3anMXP]W>#h+K=EPF1dWz2sQ>>Ntgy^;/_S?rC?]KEdR@fb^otGP_#Cngsl/:gB@.v5%L^MA(?7jU@MJSJyN(v7HB7OqdbB=wAs)5oV+e8K2(11cA$K/+<G/X>M[CD?:q7Sjx6YY.+1jQ5n*V6YBjq7kdmoEmLA)IC-4V[+8l$:V#V*%ut_V*i/^-4Q%jxm<3G1:toA/dOhKWhOplGX?wx+uGM7xbZelR.:",
"b]cY%<(8FMX5$r-is-UkoLc&FTCigOkt4*He.y[u4@Zwa?zF<^CG<6c,FMjGC==4>z-sI.3eT1%T)F%vo25o&DJSd]+TBXotL>=G:icsa%;+H32pOF-KuZl,TYvu5igdm9L6R+FJmJEfTA4X$h&>zsgSw5_FtiX:/he&*rw5+90;dzSmVR_[dg>%rGj+U*<mt*j0;a0kvKhU:Xufg_eSE<W*tp>l=]eO)@C4sDSMXUe1puM/",
"wvt2[#J[Baximi8/b[bm10SRcp<*:>4+MZ_Ibee_*/33kV5HZYeB=O,I0RNh0;FaA^?8*(+m2:kicf7Au($Hl.g_>HN#8$OT%J8OoUk^HJlR9#fkMW7*AoGIDw5/uzvuTM^3P41oj*k:]0mVUXK8ibAL2ZTxM2t4-<s_Fr,H[nLfb>*iF/Us*)mFZi34WG[1U[R-PNoc37xWmOOY>F]p*ldpt%EMQWh#F9XB;,Jzm-Zc0DI(",
"EqhnJ]3J*B%8F/+EsgESk.RC@xAdDhBZ7rU9$/Qj/$;v?OKX9S8oiW7a^QCJ-g&sDjLX*CEKk)Etsca.>#TYKUx?PG;=m2gMbfF>u-<B<LcK>wQDTC;-CircuSBCVakDLHcc:Oot-EsGiO#VaM$74PFK<sWX6GYi,;op-rSj4gl,e+f6Rz@O2@+)]bDI;0=lzyUy1a1n:1rD66dbh.Si2bf^DR4T@Phq?lvV4CVSGQD>3HI,",
".y#27dF$eD^9+kSf_]B/oH9wEzk6Cp^MuvTW;iGF4Zs:D^+%Ui[1%)D(SLVZeFY$PCE(4.Ygeum70,C??n+dbgL*,fJyxr;=Vrp:Y>lk?33%IiLG3mD^#%;Pq7A@FonEVkTK]69yp^lG4OJ_1YU-YP[=#Xo#tsuA&dRsBp&a*<OLj1>d$jLAr5RqODDA@9pL$H_$&&w@:nE4>;2^NncjLUW(y/C%q<O<DmR>PC.h[yd,zmyG",
"TU(,AsD[HH;B9u9@@%N@nck5L0fXEJK1%:TV@4KhQMR?Ba#0G5xOadrx_+/_RvS?<KyfRTO:gs6o,-?$2w:a;o,bOoU*2rNz8StjEGNXHfBJKGRRC*fvA0+W1VSll$F@H2?OWev-;yk5vc/R]StjMwgLLoP,+4=l.y]3>y_AzF#7U1J]#>wHVLRQpz<CUr7z(o9(A;(*4mLnDt[=Iwn^cO3vC>,dN:EdkLp$l(dK@<KQ/yQ>",
"()(8Yl_F[I/Ryvb55Ybq*IBvf@>GLf[T,jo)]U7:r[cY:85l9s9,<V@8,#a^sWXkdczD:WTC.cR&Ua-rDyR$]HD[XPy58>pBB.wSWiA:ky/=RfklSU99twsYQ57;;xvaarrklGjQ3;h-9YxJW$-M=YT^9WZ-?on1s>g9YFKVRft?v$+/vxwf=E;9CGVHn8p+]t@?/$Ok;,b371[9W&^Q4)TTYtC@F9S<(MKs7$_38R@O[cPm",
"f+l7SS0^+obEZ<J#b^evFs@tjwVFJ2+-3U)8PmOEZWTR[F[7-kqvAybCm4D[i/)c?_^_lbciKz]9gR/V=;;5_$.@lB0+FRR;?YojAvNoKH$wPiP>OXW5Iu(1sO)AedTUqlnIBT,rOQ9*Xd&@8(PB=cGFRUGMqozP@8nRwl2?<gtpBa-C>H*_=ozZ.Y/MY<6I(s0WwI>BFB&+tG]a)mEiP=M.uC3?fi$fbaF8?rhkG_P&cawF",
"n3h5Y3/Ih,u/hg=.V7Xsq3.-s,au4P-P%l)1hZ1A-u[Qox^Z@rO+?cfajs:xhJ0sGrWOmh@[]QN1mLhco^[p-V&YI.*gjFD3xF[S;khxJVrt$k5UYW0*^u,0[>Ch-+UCI&w[:l?m&e=6Oh]+NwZv1U.bzo>72H#>0<isR[K^iFCiTn(tx_9cK@RhJouO*)d2t)N3F8QX3W<vuL/z-mdfW3XGEElF36MD5Pms*^+i;nF)rfEi",
"s*[j6Ufhmwxua_Mm+q#O@30]XkvMKncJd6^mt=/4e+jW8FMCL,^=ap5GvMA(wmj;Pf_1u&vwkMl@WXUWYwC+_G+q?:nW_ZlvE3NU$7WeuV&9a&b75-+p22hMb7E0?^mzs,i?D847O5*-DghB^D2:aM3xLOQZEdbhIRmZIR-edIuNNm8pJ,K3Jppx^BHk4l.P_RsjF(kjJ#PmMM#TijW:_=?oY9?^HhFjn4Aq[^n]Be_-K(Tu",
",v^<b/,Y3JD=/kt^xDMXhg+8HNBhC0v:tHaodwtAalo=3*Y$KGg#pu*bZl8/q]m#.@,-@1gUP*g+6B$MK:K$kW25ZDi:bVLf%h:$2r1E$-06,%0>**^kss.E8d6WnQ^sU2ZE.t^4<yb#$h)h*SYvh;sWh90wS(<P?AKf,EgGqlL_gx>NamWl^5Q;AfI8q61nS/n?f@O7HB7o6m0i:j6_[ySjm?2S)2]n2aj_ai/B3pAGt#jX",
"v)9NHvG(^6c:0kw%fXx7qZ7IUY&x-A/]zZO)HJFe%zDtaF(X)UlrNPv,RN4JLz/N3ZKd,t4G@O4t:mX#f8ftm$qKjdy#Jq,+i^t9dbmeB9l;[P&OTMU?(%>ls^@As[+0^0#SuXdDRJ?aV71QOr(#KG,*NO9yXZh83W>WMIA9LIR8F&KZ?n^od//oXmq=@#@l]d-EVvQ?j*lscaU<y<DY2z+7?FphxdlI56;,UhyllnZ45w&s",
"Ge9Sr@5670wR,SdEjKmVX1m<P-[@3:CSSR$LbEr2Lg*I.D]uO/n&I#)?wV-;Ku-@ZW(5?u6=hljOE;ZER:g[%W%GE[c3bEWCGm,B?(6TF[a_Y$R9)#[[?qS,CTt$FuX8s_=Iz_.B8mQfjW+)NB>C[NuL]j%eHPI6H2ZtV81Xnc>spSaBvDF,vSKgpuDTVe/B]#UaGRv=*+4lWX/[aEhe(-UlbfTYRY1?+owaOf5=CsRVG%:)",
"jOymLAE#S+*HiBU:%C*].4+8>MY9waDEncgL2kdFtidRFM9,.HLqAS?RrBj>3>7zR?BXND<,?HCpiE@4M>ay8bR2&-rB38jb9p$Ql^Gd11;GuZ)cuWbDGRme;s$cSNdF&Ps-].M7X-qi$)5jQea(nHjrKJjl#UKJeg.4A8s%4eGlQC^I?ATc;QvOA.u[K(5BbE5=?wFFxAm^A.0=S7)qh:H=7sei[tLw]%Z+3#27iI-p]#82",
".F8a-[$KhQrR3?;8f)y?fV+2V.Dbek&bES1iodYNmSkTkku?Mp5JiDpR7GEjd#a*K[t8vj#aA0L13h28R7Q;)S6mE[GW4/0KP^Yg,<.sp3dM=2b6eCgJ9^[I%Tr^,,6-n_dN@*fUUAMwfh<+pa_?p24O5C,_:G6OdgGxEmF7kbE1w3D4pxin6c;[J2O?:*Jzjx+zI4TUz+2VJ)42lS30)xUp[?g<KyRStxzM9h+>^jwrxDQ=",
"Z;.aiL4xOl)X6DHe24fsC:ghJE1)f[5<F0T&ER_O<B0hHW(M@[7QWc:gR3=165(WMYbxZM3+%*6u:ssNR>48>m3)a#VgaaGZL2lFTD][f(+M(:Bq5g,7VGEPC_k6t5d8^EeU@r=+tlPPWV)d51d@a.]M^P20*x%7l5dtS_$E^Sql<Cr=HBG85$lwa*/QQ;[V7oK+wTYQML<p;F]sP^m_bK+S^:&As2PfZ91a0Ko3PtQ-S)-Z",
"L7ZQ0+>yz+MFc,MAcW?[#UgPuDQEE?#.ehdG8MarYLy<dw5)#l%G>r5S_m^tn?56&53+l[5x:Cr$zs>Tv5=Q*Yh7#iODEavt4)JaZ_xF&ft8o?umDh1ganb26<JN#3/]5vxKP8)La@&%N1,7.)2A(3]6l0t0_4n0n,#SD[%e=uNwO[t>eD[)(R$I*2FLjNm6y/&a]yajcEKkA@LJZrAoBZFI%$(?i6zzO__XMMLPfTLMr@FK",
"tj[MHaPp[iLlXV2B,Gam8])3EyzbrwubCtOr1IyK;yhGCtT1UUCKBaPIbt$c7_ke@6<A*)RxSyhnDO9Z/C--l7Yl4uwqRw(8Wy$;T0_Abm*3@Q*4kmkLaTlRJWH*?T;r]ubNT-$T$,+MUKZCE]4_DO+i=.(2X_^=h(IiHKZI&(^pGL5)xmUvXYn4FmlZYQ$qg^IX4hCAs=A]YpGTs?dFyJs+L<tpyZPtI(W9vd4K3w-Umqa*",
"c_?fRj1M&&4M2i&K(IQvh4SHQ/-?j$-I*_=_oDPeW9[]p7/%oPQn3$OK7wce+=8:(*)ids/Szku[iSxC;wmA6oU0b*ak#pG4h0re8CLH)%pO4=3al^Bikfac<b4)^^Yu#maH53E-xzbT8Re_]fy#_LkWlTQQV.1wBW.+)%iTN#n$+*E?BPiLcBr6LwtbGXS-z=t,D4VCv(DGYlI+FGf1YtOt$$Lfiyg&E*6fB=kla1YYvo6-",
"a%1>=UZO2cwM8RHgn%h)]-:i;SCcR+K_ovFrW&BREOpK0@vPpGSd4h.1^:b6QRZEv$1+Qp?MF?:vjwfS&_(d+?Sm@(W_sXE7%gvwsx>Ki4uc5uF-ob%E9x.Rv>glj?(Q:T1tx]4y9eoG:YN=aya@YOCh*_cMv$G@UeJ<P.t+?E1T,Nvm_x4:S%cAkv)ZJ2#UY_Ud#E(/9UD-l))%&l0N@Srb+2#UGtCD%rQ?A*c(Hwr]wpNm",
"3OFw?G>)A,AWBa)quo8egqu07)v#wwM:q4WOzXD2iJ;47)s5Ctr-Nz=(r2DXDXs]l74>)SXSu)2D<KwTcg^GGJCam?=-LmM^VT&54Ch,qr4D]vK<iT5y4?ghChlA.^L>ov&VWQ97ywA[Eo-n(vvJu(1Zkl0?vW43WJ:Gj>6fhgfiQ&V;4l/Uu;CM:DQFb3$Rb/TM<<^Xc5H^&;dr7t]a>kwO<0$UL[d_X881ZS@g9FPhpHTS",
"cB>rAZkNcb/#vymM_)Zg<,-Vd6(^=qYw7=cFmyuwL$?1.ab0-1Ce;M7l7js:Tf3kr$87B6snRWS;vy<O/-x&aW%d?T=h<xm#hx7+UprdR*U=rl,x&FeBHDM>9-I6Qy=k$669]ML[ei.ucM5N(?_ujlW.dT25In.^?6b<J:?_L,bv>SL%ikR]58U4dP4>ChJ3*tN?6egfWS=seC+w;R/w96%l/M85xu:A%yHCC7[HR&c-8P]_",
"jCXX-),/ddBwJ%DdQ1[vr[an,t*G[P<TLDrFU39XW&cKa>J7m1mxJnFzz6uoMi-#^xB/A.?)(yuln,Fv#BOeP37w;N*z8>?Dz2)D*2AA>RjW(jw8KJhhIbwFhXh)UxLMD3QT*E0AZ,F.(Wt/w,K.vjB4$*6bJ^Fu?#BuY7;h[9k;_kUs3>irL1ag,jp1m-gtJgq]m)U=j0-N=dm]ElHRXySDRYA;2A(BB]%=YK]x0UPZ-y1]",
"ee*]$#pRe(yG-.0B0$u<ht@2VY]dv#(<pz4pr#I_$Wti[e;<.]BF_31P(1=jphe79Bv-v1sQ(kva_*52Fm8Q5Ysah.AtfbtQFB@Fh0AW8#u@.Ur1nMt-XFLCk.tb6(E)7v?_0CE:2+^jX@l4fs&u5J,5>ruxVLHv?lY<Drtz-hITHn-?Y6)v=u&)FaPg;NoYfpH,tQ4a3PuvWB,)Rw]C0a>jy%^KAZcvtDKW:?MHL1a%lbJI",
"4KMKTfs0l&@4xisaORJ.yCu@e?A8#X?mR*WV$h+G=*rif6i$p65r<.YQx_<s*(EJP$3ZSg,YHc<i@VcqVlBh-d/<3W$CBlWPEwUXX9<w0cQk*W=g*jL?47,*(n&jj#g-GwndH#)@IpV+##"].join(""),Yy=[[es.failed,[p]],[es.batches,
[y,g,v]],[es.pending,[y,g,v,b]],[es.schedules,[]],[es.kept,[de,se]],[es.history,[de,se]]],Qy=({Ye:e},t)=>{let r=Yy.map(([e])=>e);return t===qt?qt:e.mt(V,t,r)[0]},Vy=e=>{if(e.kind===X)return;
if(e.kind===Z)return e.parent&&[e.parent.job,w];let{batch:t,schedule:r,parent:n}=e.origin;return n?[n.job,w]:t?[t.seq,Z]:r&&[r.seq,X]},eg=(e,t,{id:r,label:n,error:l})=>{let i=t.kind===Z?qt:iu(e)(t.data),
s=[r,n,Ki(t),l,JSON.stringify(i)];return Xa(s.join("\n")).toLowerCase()},{TABLES:tg,TIMERS:rg}=Zi,ng=({state:e},...t)=>e.queues.flatMap(e=>t.map(t=>e[t])).reduce((e,t)=>e+t,0),lg=function*(e,
t){for(let r of e.Ye.scan(t))yield zy(e,r)},ig=function*(e,t){for(let r of t)yield zy(e,e.Ye.et(r))},sg=(e,t,r)=>{var n,l,i,s;let a=Sr(t),o=()=>t.hasCheckpoints&&r()?Cd(e.store,t):null,
u=a.length>1?o():qt,h=e.Ye.et(null!=(l=null==(n=null==u?qt:u.inFlight)?qt:n[0])?l:a.pop()),f=h&&(null==(i=null!=u?u:o())?qt:i.results.find(({seq:e})=>e===h.seq));if(!h||!(null==f?qt:f.progress))return h;
let d={...h.checkpoint,progress:f.progress};return{...h,checkpoint:d,attempt:{...h.attempt,elapsed:null==(s=f.ran)?qt:s.elapsed}}},ag=[[ss,tg.history],[rg.failed,tg.failed],[ls,tg.kept]],
og={batches:e=>({isEmpty:0===ng(e,y,g,b),prefixes:[tg.batches],rows:()=>lg(e,tg.batches)}),running(e){let{state:t,now:r}=e,n=t.leases.filter(({gaps:e,claimedAt:t})=>1===e.length||r-t>2e4),
l=new Set(n.flatMap(Sr)),i=t.queues.flatMap(e=>e.suspended).filter(e=>!l.has(e));return{isEmpty:n.length+i.length===0,prefixes:n.length>0?qt:[tg.pending],*rows(t){for(let r of n){let n=sg(e,
r,t);n&&(yield zy(e,n))}yield*ig(e,i)},order:(e,t)=>e.id.localeCompare(t.id)}},failed:e=>({isEmpty:0===ng(e,p),prefixes:[tg.failed],*rows(){var t;let r=new Map;for(let n of e.Ye.scan(tg.failed,
{reverse:!0})){if(n.kind!==w)continue;let l=_y(n),i=r.get(l),s=null!=i?i:zy(e,n);r.set(l,s),i?i.alike=(null!=(t=i.alike)?t:1)+1:yield s}}}),next(e){let{Ye:t,state:r}=e,n=new Set(r.leases.flatMap(Sr)),
l=r.queues.filter(({name:e,waiting:t})=>t>Ar(r,e).flatMap(Sr).length);return{isEmpty:0===l.length,prefixes:n.size>0?qt:[as],*rows(){for(let{name:r,waiting:i}of l){let l=0;for(let s of t.seqs(ms(r),
i)){if(n.has(s))continue;let r=t.et(s);if(r.origin.batch||r.attempt.suspended||(yield zy(e,r)),r.origin.batch&&25===++l)break}}}}},blocked(e){let t=ng(e,b);return{isEmpty:0===t,prefixes:[tg.pending],
*rows(){for(let r of e.Ye.scan(tg.pending))if(r.status.type===b&&(yield zy(e,r),0===--t))return}}},history(e){let{Ye:t,state:r}=e,{history:n,failed:l,kept:i}=r.retention,s=ag.filter((e,
t)=>{var r;return null==(r=[n,l,i][t])?qt:r.count});return{isEmpty:0===s.length,prefixes:s.map(([e])=>e),*rows(){let r=s.map(([e,r])=>{let n=t.rt.ye.keys(e,{reverse:!0});return{Ci:r,
rest:n,key:n.next().value}}),n=({key:e})=>e?ws(e):0;for(;;){let[l]=r.sort((e,t)=>n(t)-n(e));if(!(null==l?qt:l.key))return;Es(l.key)&&(yield zy(e,t.get(l.Ci,ps(l.key)))),l.key=l.rest.next().value}}}},
schedules:e=>({isEmpty:0===e.state.schedules,prefixes:[tg.schedules],rows:()=>lg(e,tg.schedules),order(e,t){var r,n;return(null!=(r=e.at)?r:0)-(null!=(n=t.at)?n:0)}}),delayed:e=>({
isEmpty:0===ng(e,g),prefixes:[rg.delayed],rows:()=>ig(e,e.Ye.seqs(rg.delayed))})},ug=new Error("The budget of service calls is spent."),hg=class{constructor(e,t){this.Ar=e,this.Wi=t;
let{rt:r}=e.Ye,{he:n,dropped:l}=r,i=l.reduce((e,t)=>e+this.Bi(t),0);this.Ii=this.calls=this.reads=(null===n?2:1)+i,r.Ne=e=>{if(!this.Li(e.file?3:this.Bi(e)))throw ug;this.reads+=this.Bi(e)}}Nt(e,
t,r){var n,l;let{Ar:i}=this,s=og[e](i),a=null!=(l=null==(n=s.prefixes)?qt:n.map(e=>this._i(e)))?l:i.now,o=s.isEmpty?"":Oi(JSON.stringify([t,a]));if(o===r)return"unchanged";let u=this.calls===this.Ii,
h=[],f=!0;try{for(let e of s.isEmpty?[]:s.rows(()=>this.Li(1)))if(h.push(e)>t&&!s.order)break}catch(e){let t=Zt(e,G)&&this.Wi<1/0;if(e!==ug&&!t)throw e;if(!u)return"later";f=!1}s.order&&h.sort(s.order);
let d=f?h.length>t?"more":Ae:"unread",c=e===Ke&&i.state.prunedUpTo!==qt;return{version:o,rows:h.slice(0,t),end:d,hasGaps:c}}_i(e){let{ye:t}=this.Ar.Ye.rt,r=t.pages.slice(t.ae(e),t.ae(`${e}~`)+1),
n=[...t.buffer.values()].filter(([t])=>t.startsWith(e));return[r.map(({id:e})=>e),n]}Bi(e){return this.Ar.store.fe.z(e).length}Li(e){return!(this.calls+e>this.Wi||(this.calls+=e,0))}},
fg=["batches",v,p,"next",b,Ke,"schedules",g],dg=6*cr,cg=cr,pg=pr,wg=(e,t)=>{let{G:r,Oe:n}=Ua(e,Me),l=`${r}dashboard:${Oi(t)}`;return{B:()=>n.cache.get(l),W:e=>n.cache.put(l,`${e} ${Date.now()}`,
dg/fr)}},mg=U,yg=[jt,"more","find","listen",Ve,qe,"retryAlike",ie,"discard","runNow",Ue,Be],gg=zl(1,500),bg={Be:{queues:new Map([[vn,{concurrency:1}],[$n,{concurrency:10}]]),log:"errors",
isConfigured:!1},Le:new Map,Ql:new Map,Pe:new Map,Ge:0,Ie:{},startedAt:Date.now(),_e:globalThis},vg={...(t=>{let n=(e,r,n)=>Vw(t,e,(e=>{try{let t=JSON.stringify(e);return t===qt?qt:JSON.parse(t)}catch{
return e}})(r),{queue:$n,runAt:n});return Vl({consumeJob(e,r){let n=null==e?qt:e.triggerUid,l=e?{type:wt,uid:n}:{type:"hand"};return Rc(hy(t,uy(r,"consumeJob(event, globalThis)"),l))},
work:(e,r)=>((e,t,r)=>{var n;let l=Ql(r,Ve,{for:kp(fr)});if(e.Kn!==qt)throw new zt(U,"A job cannot call work: a worker is running it.");let i=Date.now()+(null!=(n=l.for)?n:1/0);return Rc(hy(e,
uy(t,"work(globalThis)"),{type:ut,stopsAt:i}))})(t,e,r),consumeRequest(r,n){var l;let i=uy(n,"consumeRequest(event, globalThis)"),s=null==(l=null==r?qt:r.postData)?qt:l.contents,a=typeof s===e&&((e,
t,r)=>{var n;let l=null==(n=Bc.exec(t))?qt:n[1],i=l&&bf(e,({state:e})=>e.tasks),s=Number(l);return!(!i||Oi(Qh(i,s))!==Oi(t)||(i.pending.some(e=>e.number===s)&&ki(()=>Rc(r(s))),0))})(t,
s,e=>hy(t,i,{type:"task",number:e}));return a?ei(Wc,"JobBroker"):null},doctor:e=>((e,t)=>{let r=dp.flatMap(r=>((e,t,r)=>{try{return[e.run(t,r)].flat().map(t=>({check:e.name,...t}))}catch(t){
return[{check:e.name,...Uc(Xt(t),e.mend)}]}})(r,e,t));for(let{check:e,level:t,message:n,mend:l=""}of r)console[{ok:"info",warning:"warn",error:ee}[t]](Ka(`${t.toUpperCase()} ${e}: ${n} ${l}`).trim());
return r})(t,uy(e,"doctor(globalThis)")),enqueue:(e,r,n)=>Vw(t,e,r,n),enqueueMany:(e,r,n)=>em(t,e,r,n),enqueueAsyncJob:(e,t)=>n(e,t),createDelaydJob(e){let r=parseInstant(e,"The date of createDelaydJob",
()=>La(t));return Vl({performLater:(e,t)=>n(e,t,r)})},schedule:(e,r,n,l)=>tm(t,e,r,n,l),define:(e,n)=>((e,t)=>{let r=Vl({enqueue(r,n){return Vw(e,t,r,n)},enqueueMany(r,n){return em(e,
t,r,n)},schedule(r,n,l){return tm(e,r,t,n,l)}});return e.Ql.set(r,t),r})(t,((e,t,n)=>{let l=nm(e,t),{job:i,batch:s}=Sp(e),{run:a,validate:o,...u}=Ql(n,"define",{...i,...s,...lm,run:Xl,
validate(e,t){return((e,t,n)=>{let l=null==t?qt:t["~standard"];if(!l&&typeof t!==r)throw nr(n,"a function or a Standard Schema",t);return r=>{try{return(e=>{let r=l?l.validate(e):t(e);
if(Pa(r))throw new Error('"validate" must not be asynchronous.');if(l){let e=r;if(!e.issues)return e.value;throw new Error(e.issues.slice(0,5).map(rm).join("; "))}if((!1===r||!r&&r!==qt&&Kt(e)===F)&&r!==e)throw new Error(`"validate" returned ${tr(r)}.`);
return r===qt||!0===r?e:r})(r)}catch(t){let r=`The data for ${tr(e)} is not valid: ${Xt(t)}`;throw new zt(W,r)}}})(l,e,t)}});return e.Le.set(l,{run:Xl(a,'The option "run" of define'),
validate:o,defaults:u}),l})(t,e,n)),defineRows:(e,r)=>Vl(((e,t,r)=>{let n=nm(e,t),{sheet:l,run:s,where:a,key:o,status:u="Job status",headerRow:h,...f}=Ql(r,"defineRows",{...Sp(e).rows,
...lm,sheet:Xl,run:Xl,where:Xl,key:Zl,status:Zl,headerRow:zl(1,1e4)});if(gm(null!=o?o:Cm)===gm(u))throw new zt(i,'The options "key" and "status" of defineRows must name two columns.');
let d=new ay(e,{name:n,sheet:Xl(l,'The option "sheet" of defineRows'),run:Xl(s,'The option "run" of defineRows'),where:a,key:o,status:u,headerRow:h});function c(t){return d.Ci.bi(),
((e,t)=>{let r=Vm(e,t);if(r)throw r;Km(e);let{headerRow:n,ti:l,ni:i}=e.current(),s=e.yi(l,i);if(s&&e.yi(n+1,i))throw s})(d.Ci,a),Qw(e,e=>((e,t)=>{var r,n,l;let{Ye:i,state:s,now:a}=e,
o=Hi(t.spec),u=zd(e,t),h=null!=(n=null!=(r=tc(e,o))?r:(null==u?qt:u.rows)&&u)?n:{...ro(i.nextSeq(),t),keptFor:qt,items:qt,rows:{spec:t.spec,backlog:0,starts:0}},f=null==(l=s.quotaHolds)?qt:l.find(({
run:e,sheet:t})=>e===o&&t);if(f){f.until=a;let t=[...Wo(e,h,ce)].filter(({attempt:e})=>e.delayedBy);for(let r of t)Mu(e,r,{type:le})}return rc(e,h),i.Z(h)})(e,t))}e.Le.set(n,{run(e,
t){return d.run(t)},hooks:d,defaults:f});let p=`${n}.start`;return e.Le.set(p,{run(e){return c({...e,createdAt:Date.now(),runAt:Date.now()})},defaults:{retries:3}}),{start(t){return c(Cp(e,
n,Oe,t))},schedule(t,r){let{spec:l,items:i,onComplete:s}=Cp(e,n,X,r);return tm(e,t,p,{spec:l,items:i,onComplete:s})}}})(t,e,r)),configure:e=>((e,t)=>{let n=Ql(t,"configure",{queues(t,
r){return((e,t,r)=>{var n;let l=new Map(e);for(let[e,i]of Yl(t,r)){let t=null!=(n=Hl(e,[...l.keys()]))?n:e.trim();if(!Ey.test(t))throw nr("A queue name","up to 50 letters, digits, spaces and _ . : -",
e);let r={concurrency:zl(1,1e3),rateLimit:Ry},s=Ql(i,`the queue ${tr(t)}`,r);l.set(t,{concurrency:1,...l.get(t),...s})}let i=l.size-2;if(i<=50)return l;throw nr("The number of queues",
"at most 50",i)})(e.Be.queues,t,r)},dailyRuntime:kp(dr),triggerFunction:Jy,log:Kl(["errors",Ae,"none"]),sharedStore:By("{ properties, lock, cache }, from getScriptProperties(), getScriptLock() and getScriptCache()",
e=>[null==e?qt:e.properties,null==e?qt:e.lock,null==e?qt:e.cache].every(Wy)),timeZone:parseZone,fetcher:Uy,cloudTasks(n,l){var i;return((e,t,n)=>{let{queue:l,webAppUrl:i,fetcher:s=n}=Ql(e,
"cloudTasks",{queue:Fy(/^projects\/[a-z\d:.-]+\/locations\/[a-z\d-]+\/queues\/[a-z\d-]{1,100}$/i,'a full name, "projects/PROJECT/locations/LOCATION/queues/QUEUE"'),webAppUrl:Fy(/^https:\/\/script\.google\.com\/[\w./-]+\/exec$/,
'the address of a deployed web app, which ends in "/exec"'),fetcher:e=>e});if(l&&i&&typeof(null==s?qt:s.fetch)===r)return{queue:l,webAppUrl:i,fetcher:s};throw nr(t,'an object with "queue" and "webAppUrl", beside the URL fetch service as "fetcher"',
e)})(n,l,null!=(i=t.fetcher)?i:e.Be.fetcher)},overflow:By("a folder",e=>null==e?qt:e.createFile)});e.Be={...e.Be,...n,isConfigured:!0},(n.sharedStore||n.overflow)&&(e.Ie={})})(t,e),
on:(e,r)=>((e,t,r)=>{var n;let l=Kl(Cy,U)(t,"The event"),i=null!=(n=e.Pe.get(l))?n:[];e.Pe.set(l,[...i,Xl(r,"The listener",U)])})(t,e,r),getJob:e=>((e,t)=>{let r=Ay(t);return bf(e,
e=>wp(e,r))})(t,e),listJobs:r=>((t,r)=>{let{queue:n,...l}=Ql(r,"listJobs",{queue:Pl,state:Dy,batch:Zl,name(r,n){return typeof r===e?r.trim():gp(t,r,n)},limit:zl(1,1e6)});return bf(t,
e=>{let t=n===qt?qt:Sy(e,n);return((e,t)=>{var r,n,l;let{batch:i,queue:s,name:a,limit:o}=t,u=i===qt?qt:pp(e,i),h=[];if(i!==qt&&!u)return h;let f=cp(e);e.Ye.dt();let d=t.state===v?f.running().map(t=>e.Ye.et(t)):function*({
Ye:e,state:t},{queue:r,state:n},l){let i=e=>(null!=n?n:e)===e,s=(n,s)=>{let a=t.queues.filter(({name:e})=>(null!=r?r:e)===e).flatMap(e=>s.filter(i).map(t=>e[t]));return function*(e,
t,r){if(!(r<=0))for(let n of e)if(yield n,t(n)&&0===--r)return}(e.scan(n,{after:l,reverse:n===es.failed}),e=>e.kind===w&&(null!=r?r:e.queue)===e.queue&&i(zr(e)),a.reduce((e,t)=>e+t,
0))};yield*s(es.pending,[y,g,b]),yield*s(es.failed,[p]),(i(de)||i(se))&&(yield*e.scan(es.kept,{after:l,reverse:!0}),yield*e.scan(es.history,{after:l,reverse:!0}))}(e,t,null!=(r=null==u?qt:u.seq)?r:0);
for(let r of d){if((null==r?qt:r.kind)!==w||u&&(null==(n=r.origin.batch)?qt:n.seq)!==u.seq)continue;if(s!==qt&&r.queue!==s)continue;if(a!==qt&&!r.steps.some(({run:e})=>e===a)&&Hi(r)!==a)continue;
let{job:i,state:d}=f.current(r);if(d===(null!=(l=t.state)?l:d)&&h.push(hu(e,i,d))>=o)break}return h})(e,{limit:100,...l,queue:t})})})(t,r),listSchedules:()=>bf(t,mp),stats:()=>(e=>bf(e,
e=>(e.Ye.dt(),ky(e))))(t),cancel:r=>((t,r)=>{let n=Ny(r,ie);return Ty(t,nt,t=>{let r=n(t);if(typeof r!==e){let e=Cr(Er(t.state,r.queue))>0;return Au(t,function*(e,t){let{Ye:r}=e,n=e=>[...r.scan(e)].filter(e=>e.queue===t).map(({
seq:e})=>e);for(let t of n(es.batches)){let n=r.get(es.batches,t);n&&(yield*Lo(e,n))}yield*Io(e,n(es.pending))}(t,r.queue)),e}let l=(({Ye:e},t)=>{let r=e.mt(V,t,ts);return r.length>0?r:e.mt(V,
t,[es.failed])})(t,r);for(let e of l.reverse())Au(t,Lo(t,e));return l.length>0})})(t,r),retry:(e,r)=>Oy(t,e,r),signal:(e,r,n)=>((e,t,r,n)=>{let l=Zl(t,"The id",my),i=_f(Zl(r,"The name of a signal",
my)),s=li(n,kt,Wa(e));return gf(e,te,e=>{let[t]=e.Ye.mt(V,l,[es.pending]);return t&&Zf(e,t,i,s),t!==qt})})(t,e,r,n),redeem:(r,n)=>((t,r,n)=>{let l=typeof r===e?r.trim():"",i=za.test(l)&&bf(t,
({state:e})=>(({secret:e},t)=>{var r;let[,n,l]=null!=(r=za.exec(t))?r:[];if(e&&n&&l&&Oi(Xf(e,n,l))===Oi(t))return{seq:Number(n),name:ji(l)}})(e,l));if(!i)return!1;let s=li(n,kt,Wa(t));
return gf(t,te,e=>((e,t,r,n)=>{let l=e.Ye.et(t),i=l?e.Ye.Qe(l):[];return!(!l||i.some(({type:e,name:t})=>e===Ge&&t===r)||((e,t,r)=>{var n;let l=r.filter(({type:e,state:t})=>t===pe&&e!==Ie),
{result:i}=null!=(n=r.filter(t=>Pf(e,t)).pop())?n:{},s=i!==qt&&be in i&&null===i.value,a=t.status.type!==K&&l.length>0;return s&&a&&!l.some(t=>Pf(e,t))})(r,l,i)||(Zf(e,l,r,n),zf(e,
l,{type:Ge,name:r}),e.Ye.pt--,0))})(e,i.seq,i.name,s))})(t,r,n),results:e=>((e,t)=>{let r=Zl(t,"The id of a batch",my);return bf(e,e=>{let t=pp(e,r);if((null==t?qt:t.kind)!==Z)throw fy(Z,
r);if(!_r(t))return Rf(e,Ef(e.Ye,t));let n=`The batch ${tr(r)} has not ended. Ask for its results in its "onComplete".`;throw new zt(my,n)})})(t,e),runNow:e=>((e,t)=>{let r=Ay(t);return Ty(e,
te,e=>dy(e,r))})(t,e),pause:e=>qy(t,Ue,e),resume:e=>qy(t,Be,e),install:e=>((e,t)=>{let{every:r=5*dr}=Ql(t,"install",{every:xy});((e,t)=>{Ua(e);let r=Fa(e)===ke?gf(e,nt,({state:e})=>{
var t;return null!=(t=e.ownerToken)?t:e.ownerToken=qi()},{scope:Me}):qt,n=e=>e.state.owner!==r&&(({state:e,Ye:t},r)=>{var n,l;let{owner:i,wake:s,formerOwners:a=[]}=e,o=i?[{owner:i,
triggers:[...null!=(n=s.retired)?n:[],...to(s)]}]:[];e.wake={},eo(e.wake,mc(e,r));let u=[...a.filter(e=>e.owner!==r),...o];e.formerOwners=u.length>0?u.slice(-3):qt,e.owner=r;let{ue:h}=t.rt;
(null==(l=h.triggerNote)?qt:l.owner)!==r&&delete h.triggerNote})(e,r),l=({state:e})=>!e.ownerToken&&(e.ownerToken=r);do{gf(e,nt,n,{tr:()=>({install:t,_t:!0})})}while(r&&gf(e,nt,l,{
scope:Me}))})(e,r)})(t,e),uninstall:()=>(e=>{gf(e,nt,({state:t})=>{var r;eo(t.wake,[null==(r=t.wake.standing)?qt:r.id]),delete t.wake.standing,Fa(e)===Me&&delete t.ownerToken},{tr(){
return{_t:!0}}})})(t)})})(bg),...(cw=bg,{dashboard(){return ei(Ni(Ji(Ky)).replace("{{token}}",(e=>{let t=xi();return $i("Opening the dashboard",()=>wg(e,t).W(Date.now())),t})(cw)),
"Jobs")},handleDashboard(r,n){let l=JSON.stringify(((r,n,l)=>{try{let i=l===qt?l:uy(l,"handleDashboard(request, globalThis)");return((r,n,l)=>{let i=((r,n)=>{var l;if(typeof n!==e)return;
let i=wg(r,n),s=null!=(l=$i("Checking the dashboard",i.B))?l:"",[a=0,o=0]=s.split(t).map(Number);return Date.now()-a<pg?Date.now()-o<cg?{calls:1}:(ki(()=>i.W(a)),{calls:2}):qt})(r,
n.token);if(!i)return{kind:"expired"};let s=Kl(yg,mg)(n.call,"The call");switch(s){case jt:case"more":{let e=s===jt?5-i.calls:1/0;return((e,t,r,n)=>bf(e,e=>{let{now:l}=e,i=new hg(e,
r),s={};for(let{name:e,limit:r,version:n}of t)s[e]=i.Nt(e,r,n);return delete e.Ye.rt.Ne,{kind:"snapshot",now:l,reads:i.reads,figures:Zy(e,n),lists:s,forecast:n?{kind:Ot,now:l,asOf:l,
workAt:Eh(e)}:qt}}))(r,(e=>{if(!Array.isArray(e)||e.length>fg.length)throw nr("The lists",`an array of up to ${fg.length}`,e,{code:mg});return e.map(e=>{let t=Ql(e,"a list",{name:Pl,
limit:Pl,version:String});return{name:Kl(fg,mg)(t.name,"A list's name"),limit:gg(t.limit,"A list's limit"),version:t.version}})})(n.lists),e,l!==qt)}case"find":{let e={id:Zl,like:Zl,
text:String,state:String,limit:Pl},t=Ql(n.query,"a search",e),l=gg(t.limit,"A search's limit"),i=bf(r,e=>((e,t)=>{var r,n;let{Ye:l,now:i}=e,{id:s,like:a,text:o="",state:u,limit:h}=t,
f=Qy(e,s),d=f&&((e,t,r)=>{var n,l,i;let s=zy(e,t),a=e=>Ly(e,2e4,2);if(t.kind===X)return{row:s,data:a(fu(e,t).data),errors:[],stages:[],earlierStages:0};let o=wp(e,s.id),[u,h]=null!=(n=Vy(t))?n:[],
{steps:f=[]}=o;return{row:s,createdAt:t.createdAt,startedAt:null==(l=o.startedAt)?qt:l.getTime(),parent:h&&{kind:h,id:e.Ye.nt(u)},data:a(o.data),result:null!=(i=a(o.result))?i:t.kind===w?t.resultLost:qt,
errors:o.errors.map(e=>{var t;return{...e,at:e.at.getTime(),stack:null!=(t=e.stack)?t:qt}}),stages:f.slice(-r).map(({name:e,state:t,startedAt:r,finishedAt:n,error:l})=>({name:e,state:t,
startedAt:r.getTime(),finishedAt:null==n?qt:n.getTime(),error:null!=l?l:qt})),earlierStages:Math.max(0,f.length-r)}})(e,f,h),c=((e,{id:t,like:r},n)=>{if(r!==qt){let t=Qy(e,r);if((null==t?qt:t.kind)!==w)return;
return e=>e.kind===w&&_y(e)===_y(t)}return t===qt?()=>!0:n&&(n.kind!==w||n.checkpoint.hasLog||n.summary)?e=>{var t;return(null==(t=Vy(e))?qt:t[0])===n.seq}:qt})(e,t,f),m=a===qt?u:p,
y=o.trim().toLowerCase(),g=(null==f?qt:f.kind)===Z,b=[],v=!0;for(let[t,r]of Yy){if(!c||m&&!r.includes(m))continue;let n=g?h:b.length+h;for(let r of l.scan(t,{after:null==f?qt:f.seq,
reverse:!g})){if(v=Date.now()<i+2e4,!v||b.length>n)break;let t=c(r)&&zy(e,r);!t||m&&t.state!==m||y&&!eg(e,r,t).includes(y)||b.push([r.seq,t])}}g||b.sort(([e],[t])=>t-e);let $=!m||m===de||m===se,
k=(null==f?qt:f.kind)===X?f.startedAt:null!=(r=null==f?qt:f.createdAt)?r:0;return{kind:"found",now:i,detail:d,rows:b.slice(0,h).map(([,e])=>e),end:b.length>h?"more":v?Ae:"unread",hasGaps:$&&(null!=(n=e.state.prunedUpTo)?n:-1)>=k}})(e,
{...t,limit:l}));return i.detail&&(i.detail.sheet=(({Le:e},{row:t,data:r})=>{var n;let l=null==(n=e.get(t.name))?qt:n.hooks;if(!(l instanceof ay))return;let{Ci:i}=l;return ki(()=>({
name:i.sheet.getName(),row:r?Hm(i,i.current())(JSON.parse(r)):qt,status:i.Be.status}))})(r,i.detail)),i}case"listen":return l?((e,t)=>{let r=(e=>{let t=ki(()=>{var t;return JSON.parse(null!=(t=e.Je(jh))?t:"")});
return t&&t.watchedUntil>Date.now()?t:qt})(Ua(e));if(r||!t){let{writtenAt:e=0,workAt:t}=null!=r?r:{};return{kind:Ot,now:Date.now(),asOf:e,workAt:t}}return gf(e,nt,e=>{(e=>{e.state.watchedUntil=e.now+qh,
Ch(e)})(e);let{now:t}=e;return{kind:Ot,now:t,asOf:t,workAt:Eh(e),hasRenewed:!0}})})(r,!0===n.mayRenew):{kind:$};case Ve:return l?((e,t)=>{var r;if(e.Be.sharedStore&&!bf(e,t=>af(t,Fa(e))))return{
kind:$};let n=hy(e,t,{type:ut,stopsAt:1/0}),l=null==(r=Rc(n))?qt:r.catch(()=>{}),i=Date.now(),s=l?i:bf(e,Eh);return{kind:Ot,now:i,asOf:i,workAt:s,hasWorked:n.leases>0}})(r,l):{kind:$};
default:return{kind:$,result:Hy[s](r,n.target)}}})(r,Object(n),i)}catch(e){if(!(e instanceof zt))throw e;return{kind:ee,code:e.code,message:e.message}}})(cw,r,n));return JSON.parse(Xa(l))}})};
return pw=new Error,Jt=pw,vg}())(["string"," ","function","object","an object","INVALID_OPTION","number","day","hour","minute","second"," It cannot be negative.",", ","finished","failed",
"job","scheduled","waiting","delayed","blocked","running","done","suspended","waits","Invalid ISO8601 passed to timezone parser.","ambiguous","numeric","year","month","dayOfWeek","nearestWeekdays",
"*","CronPattern: configuration entry ","') is not allowed. Use wildcard (*/step) or range (min-max/step) instead.","INVALID_SCHEDULE","pastTheHour","boolean","Object","INVALID_ARGUMENT",
"INVALID_DATA","DATA_TOO_LARGE","QUOTA_EXCEEDED","SERVICE_FAILED","Using the overflow folder","plain","STORE_DAMAGED","SETTINGS_MISSING","batch","schedule","entry","ready","quota",
"workflow","id","error","add","turn","unblock","hurry","cancel","cancelled","cursor","snoozed","noRoom","dropped","noSheet","succeeded","pending","open","ended","indexes","compressed",
"STORE_FULL","value","Reading the job store","OUTCOME_UNKNOWN","shared","private","all","standing","backstop","onComplete","count","start","keep","retry","cron","interval","once","instant",
"every day","release","pause","paused","resume","step","sleep","waitFor","signal","redeemed","Error","scan","enqueued","scheduleEnded","history","kept","items","work","application/json",
"Creating a trigger","The shared store has no working wake-up.","change","NOT_FOUND","JOBS_FAILED","failure","FETCH_FAILED","retrying","caller","job.step","job.waitFor","SHEET_UNUSABLE",
"scheduleStarted","row","trigger","leave","again","workerStarted","workerStopped","Europe/Berlin","INVALID_FUNCTION","data","days","moment","that rule fires only once","wall","left out here",
"resumed","forecast","refresh"]));
