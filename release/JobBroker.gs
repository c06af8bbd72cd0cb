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
var JobBroker = ((([e,t,r,n,l,i,s,o,a,u,h,f,d,c,p,w,m,y,g,v,b,$,k,A,T,S,D,q,j,N,x,E,C,M,R,O,F,U,W,B,I,L,J,_,P,G,z,Z,X,H,K,Y,Q,V,ee,te,re,ne,le,ie,se,oe,ae,ue,he,fe,de,ce,pe,we,me,ye,ge,ve,be,$e,ke,
Ae,Te,Se,De,qe,je,Ne,xe,Ee,Ce,Me,Re,Oe,Fe,Ue,We,Be,Ie,Le,Je,_e,Pe,Ge,ze,Ze,Xe,He,Ke,Ye,Qe,Ve,et,tt,rt,nt,lt,it,st,ot,at,ut,ht,ft,dt,ct,pt,wt,mt,yt,gt,vt,bt,$t,kt,At,Tt,St,Dt,qt,jt,
Nt,xt,Et])=>{return Ct=Math.max,Mt=Math.min,Rt=Math.ceil,Ot=Math.floor,Ft=Math.round,Ut=Math.abs,Wt=Object.entries,Bt=Object.keys,It=Object.assign,Lt=Object.fromEntries,Jt=JSON.stringify,
_t=JSON.parse,Pt=Array.isArray,function(Gt){"use strict";var zt,Zt=Object.defineProperty,Xt=(e,t,r)=>((e,t,r)=>t in e?Zt(e,t,{enumerable:!0,configurable:!0,writable:!0,value:r}):e[t]=r)(e,
"symbol"!=typeof t?t+"":t,r),Ht=/^\s+at (?:.*? \()?(.+?):(\d+):(\d+)\)?$/,Kt=new Error,Yt=Kt,Qt=e=>{var t;let[,r,n,l]=null!=(t=Ht.exec(e))?t:[];return r===Gt?Gt:{file:r,line:Number(n),
column:Number(l)}},Vt=(e,t)=>e.line===t.line?e.column<t.column:e.line<t.line,er=(r,n)=>{let{name:l,message:i,stack:s}=(e=>{try{let{name:t,message:r,stack:n}=Object(e);return{name:t,
message:r,stack:n}}catch{return{}}})(r);if(typeof s!==e)return;let o=s.replace(String(i),"").split("\n").slice(1).filter(e=>{let t=Qt(e);return t&&!t.file.startsWith("__GS_INTERNAL")&&!((e,
t)=>{let[r,n]=null!=zt?zt:zt=[Kt,Yt].map(({stack:e})=>{var t;return Qt(null!=(t=tr(e)[0])?t:"")});return!(!r||!n||e.file!==r.file)&&(t||!(Vt(e,r)||Vt(n,e)))})(t,n!==globalThis)}).slice(0,
10).map(e=>e.trim().slice(0,200));return[String(l).replace(/\s+/g,t).slice(0,200),...o].join("\n")},tr=e=>{var t;return null!=(t=null==e?Gt:e.split("\n").slice(1))?t:[]},rr=(e,t)=>[`${e.split("\n",
1)[0]}: ${t}`,...tr(e)].join("\n    "),nr=(e,t)=>(t.stack=[`${t.name}: ${t.message}`,...tr(e.stack)].join("\n"),t),lr="default",ir="async",sr=1e9,or=({steps:e})=>e.map(e=>e.run).join(" > "),
ar=new Uint32Array(65536),ur=(e,t)=>{if(e.length<t.length){let r=t;t=e,e=r}return 0===t.length?e.length:e.length<=32?((e,t)=>{let r=e.length,n=t.length,l=1<<r-1,i=-1,s=0,o=r,a=r;for(;
a--;)ar[e.charCodeAt(a)]|=1<<a;for(a=0;a<n;a++){let e=ar[t.charCodeAt(a)],r=e|s;e|=(e&i)+i^i,s|=~(e|i),i&=e,s&l&&o++,i&l&&o--,s=s<<1|1,i=i<<1|~(r|s),s&=r}for(a=r;a--;)ar[e.charCodeAt(a)]=0;
return o})(e,t):((e,t)=>{let r=t.length,n=e.length,l=[],i=[],s=Rt(r/32),o=Rt(n/32);for(let e=0;e<s;e++)i[e]=-1,l[e]=0;let a=0;for(;a<o-1;a++){let s=0,o=-1,u=32*a,h=Mt(32,n)+u;for(let t=u;
t<h;t++)ar[e.charCodeAt(t)]|=1<<t;for(let e=0;e<r;e++){let r=ar[t.charCodeAt(e)],n=i[e/32|0]>>>e&1,a=l[e/32|0]>>>e&1,u=r|s,h=((r|a)&o)+o^o|r|a,f=s|~(h|o),d=o&h;f>>>31^n&&(i[e/32|0]^=1<<e),
d>>>31^a&&(l[e/32|0]^=1<<e),f=f<<1|n,d=d<<1|a,o=d|~(u|f),s=f&u}for(let t=u;t<h;t++)ar[e.charCodeAt(t)]=0}let u=0,h=-1,f=32*a,d=Mt(32,n-f)+f;for(let t=f;t<d;t++)ar[e.charCodeAt(t)]|=1<<t;
let c=n;for(let e=0;e<r;e++){let r=ar[t.charCodeAt(e)],s=i[e/32|0]>>>e&1,o=l[e/32|0]>>>e&1,a=r|u,f=((r|o)&h)+h^h|r|o,d=u|~(f|h),p=h&f;c+=d>>>n-1&1,c-=p>>>n-1&1,d>>>31^s&&(i[e/32|0]^=1<<e),
p>>>31^o&&(l[e/32|0]^=1<<e),d=d<<1|s,p=p<<1|o,h=p|~(a|d),u=d&a}for(let t=f;t<d;t++)ar[e.charCodeAt(t)]=0;return c})(e,t)},hr=Error,fr=class e extends Error{constructor(t,r){var n;super(r),
this.code=t,this.name="JobBrokerError";let l=hr.stackTraceLimit;hr.stackTraceLimit=40,null==(n=hr.captureStackTrace)||n.call(hr,this,e),hr.stackTraceLimit=l}},dr=(e,...t)=>e instanceof fr&&t.includes(e.code),
cr=t=>{try{let r=null==t?Gt:t.message;return typeof r===e&&r?r:"[object Object]"===Object.prototype.toString.call(t)?Jt(t):String(t)}catch{return"a value that cannot be shown"}},pr="Call JobBroker.configure() at the top level of the script, outside any function.",
wr=e=>Object.prototype.toString.call(e).slice(8,-1),mr=e=>"Date"===wr(e),yr=(e,t)=>e.length>t?`${e.slice(0,t-1)}\u2026`:e,gr=(e,t)=>`${e} ${t}${1===e?"":"s"}`,vr=e=>`${Rt(e/1024)} KB`,
br=t=>typeof t===e?Jt(yr(t,60)):typeof t===r?"a function":mr(t)?isNaN(t.getTime())?"an invalid Date":t.toISOString():Pt(t)?`an array of ${t.length}`:typeof t===n&&null!==t?l:String(t),
$r=(e,t)=>{if(0===t.length)return"";let r=e.trim().toLowerCase().slice(0,60),n=t.map(e=>e.toLowerCase()),l=((e,t)=>{let r=1/0,n=0;for(let l=0;l<t.length;l++){let i=ur(e,t[l]);i<r&&(r=i,
n=l)}return t[n]})(r,n);return ur(r,l)>Ct(2,Ct(r.length,l.length)/2.3)?"":` Did you mean "${t[n.indexOf(l)]}"?`},kr=(e,t,r,{hint:n="",code:l=i}={})=>new fr(l,`${e} must be ${t}, but got ${br(r)}.${n}`),
Ar=(e,t,r)=>n=>kr(e,t,r,{hint:n}),Tr=r=>typeof r!==e||r.length>1e3?"":r.trim().replace(/\s+/g,t).toLowerCase(),Sr=(e,t,r)=>{let n=typeof e===s?String(e):Tr(e),l=/^\d+$/.test(n)?Number(n):NaN;
return l>=t&&l<=r?l:Gt},Dr=e=>{let t=Pt(e)?e.flat():[];return t.length>0?t:[e]},qr=e=>e.split(/ ?[,;&] ?(?:and )?| and /),jr=e=>[...new Set(e)],Nr=e=>jr(e).sort((e,t)=>e-t),xr=1e3,
Er=6e4,Cr=60*Er,Mr=24*Cr,Rr=365e3*Mr,Or=[{name:"week",length:7*Mr,spelling:/^(w|wks?|weeks?)$/},{name:o,length:Mr,spelling:/^(d|days?)$/},{name:a,length:Cr,spelling:/^(h|hrs?|hours?)$/},
{name:u,length:Er,spelling:/^(m|mins?|minutes?)$/},{name:h,length:xr,spelling:/^(s|secs?|seconds?)$/},{name:"millisecond",length:1,spelling:/^(ms|msecs?|millis|milliseconds?)$/}];function parseDuration(e,
t){let r=Ar(t,'a duration (milliseconds, or text such as "30s" or "5 minutes")',e);if(mr(e))throw r(" Read a duration cell as text, with getDisplayValues().");let n=typeof e===s?Rt(e):Ur(Tr(e),
r);if(Number.isNaN(n))throw r();if(typeof e===s&&e<0)throw r(f);if(n>Rr)throw r(" It cannot be over 1,000 years.");return Ut(n)}var Fr,Ur=(e,t)=>{var r;let n=((e,t)=>{var r,n;let[,
l,i,s]=null!=(r=/^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/.exec(e))?r:[];if(s)return`${l}h ${i}m ${s}s`;if(l)throw t(` It is ambiguous: write "${l}h ${i}m" or "${l}m ${i}s".`);let[o,
a="",u=""]=null!=(n=/^p((?:[\d.,]+[ymwd])*)(?:t((?:[\d.,]+[hms])+))?$/.exec(e))?n:[];return o?a.replace("m","mo")+u:e.replace(/^an? /,"1 ")})(e,t);if(n.startsWith("-"))throw t(f);if(/\d,\d/.test(n))throw t(" A comma in a number is ambiguous: write 1.5 or 1500.");
let l=new RegExp("(\\d+(?:\\.\\d+)?|\\.\\d+) ?([a-z]*)(?:,? and (?=.)|, ?(?=.)| ?)","y"),i=[],s=0;do{let[,e,o]=null!=(r=l.exec(n))?r:[];if(!e)throw t();if(!o)throw t(` ${e} has no unit.`);
let a=Or.find(({spelling:e})=>e.test(o));if(!a)throw t(Wr(o));if(i.includes(a.name))throw t(` It gives ${a.name}s twice.`);i.push(a.name),s+=Number(e)*a.length}while(l.lastIndex<n.length);
return Ft(s)},Wr=e=>{if(/^(mos?|months?|y|yrs?|years?)$/.test(e))return" Months and years vary in length. A single job can wait for a date, with runAt.";let t=Or.map(({name:e})=>`${e}s`),
r=/...days?$/.test(e)?"":$r(e,t);return` Its unit is not one of ${t.join(d)}.${r}`},Br=e=>{let r=Ft(e),n=[];for(let{name:e,length:t}of Or.filter(e=>e.length<=Mr))r>=t&&n.push(gr(Ot(r/t),
e)),r%=t;return n.join(t)||"0 seconds"},Ir=(e,t)=>{let r=parseDuration(e,t);if(r>0)return r;throw kr(t,"longer than zero",e)},Lr=(e,t,r,n=0,l=0,i=0,s=0)=>{let o=e>=0&&e<100,a=Date.UTC(o?e+400:e,
t,r,n,l,i,s);return o?a-126227808e5:a},Jr=e=>Lr(e.y,e.m-1,e.d,e.h,e.i,e.s),_r=(e,t)=>e.y===t.y&&e.m===t.m&&e.d===t.d&&e.h===t.h&&e.i===t.i&&e.s===t.s,Pr=e=>{let t=/^\s*(?:[+-]\d{6}|\d{4})-\d{2}-\d{2}/.exec(e),
r=t?e.slice(t[0].length):e.substring(9);return/z/i.test(r)||r.includes("+")||r.includes("-")},Gr=(e,t,r)=>{let{tp:n,ms:l}=((e,t)=>{var r;let n=new Date(Date.parse(e));if(isNaN(n))throw new Error(c);
let l=/^\s*([+-]\d{6}|\d{4})-(\d{2})-(\d{2})/.exec(e);if(l&&Number(l[3])>new Date(Lr(Number(l[1]),Number(l[2]),0)).getUTCDate())throw new Error(c);if(Pr(e))return{tp:en(n.getUTCFullYear(),
n.getUTCMonth()+1,n.getUTCDate(),n.getUTCHours(),n.getUTCMinutes(),n.getUTCSeconds(),"Etc/UTC"),ms:n.getUTCMilliseconds()};let i=/^((?:[+-]\d{6}|\d{4})-\d{2}-\d{2})(?:[Tt ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?))?$/.exec(e),
s=i?new Date(Date.parse(`${i[1]}T${null!=(r=i[2])?r:"00:00:00"}Z`)):Gt;return s&&!isNaN(s.getTime())?{tp:en(s.getUTCFullYear(),s.getUTCMonth()+1,s.getUTCDate(),s.getUTCHours(),s.getUTCMinutes(),
s.getUTCSeconds(),t),ms:s.getUTCMilliseconds()}:{tp:en(n.getFullYear(),n.getMonth()+1,n.getDate(),n.getHours(),n.getMinutes(),n.getSeconds(),t),ms:n.getMilliseconds()}})(e,t);return new Date(zr(n,
r).getTime()+l)},zr=(e,t)=>{let r=Zr(e);if("single"===r.kind)return r.date;if(r.kind===p)return r.earlier;if(t)throw new Error("Invalid date passed to fromTZ()");return r.after},Zr=e=>{
let t=Jr(e),r=t=>Hr(new Date(t),e.tz),n=t-r(t),l=Vr(new Date(n),e.tz);if(_r(l,e)){let t=Jr(l)-n,i=n-(r(n-Xr)-t);if(i<n&&_r(Vr(new Date(i),e.tz),e))return{kind:p,earlier:new Date(i),
later:new Date(n)};let s=n+(t-r(n+Xr));return s>n&&_r(Vr(new Date(s),e.tz),e)?{kind:p,earlier:new Date(n),later:new Date(s)}:{kind:"single",date:new Date(n)}}let i=t-(Jr(l)-n);return _r(Vr(new Date(i),
e.tz),e)?{kind:"single",date:new Date(i)}:{kind:"gap",before:new Date(Mt(n,i)),after:new Date(Ct(n,i))}},Xr=108e5,Hr=(e,t)=>Jr(Vr(e,t))-(e.getTime()-e.getUTCMilliseconds()),Kr=Lr(1,
0,1),Yr=864e5,Qr=new Map,Vr=(e,t)=>{if(t===Gt)return en(e.getFullYear(),e.getMonth()+1,e.getDate(),e.getHours(),e.getMinutes(),e.getSeconds());let r,n=Qr.get(t);try{n||(n=new Intl.DateTimeFormat("en-US",
{timeZone:t,year:w,month:w,day:w,hour:w,minute:w,second:w,hour12:!1}),Qr.set(t,n)),r=n.formatToParts(e)}catch(e){let r=e instanceof Error?e.message:String(e);throw new RangeError(`toTZ: Invalid timezone '${t}' or date. Please provide a valid IANA timezone (e.g., 'America/New_York', 'Europe/Stockholm'). Original error: ${r}`)}let l={
year:0,month:0,day:0,hour:0,minute:0,second:0};for(let e of r)(e.type===m||e.type===y||e.type===o||e.type===a||e.type===u||e.type===h)&&(l[e.type]=parseInt(e.value,10));if(isNaN(l.year)||isNaN(l.month)||isNaN(l.day)||isNaN(l.hour)||isNaN(l.minute)||isNaN(l.second))throw new Error(`toTZ: Failed to parse all date components from timezone '${t}'. This may indicate an invalid date or timezone configuration. Parsed components: ${Jt(l)}`);
let i=e.getTime()-Kr;return(i<-Yr||i<Yr&&12===l.month)&&(l.year=1-l.year),24===l.hour&&(l.hour=0),{y:l.year,m:l.month,d:l.day,h:l.hour,i:l.minute,s:l.second,tz:t}},en=(e,t,r,n,l,i,
s)=>({y:e,m:t,d:r,h:n,i:l,s:i,tz:s}),tn=[h,u,a,o,y,g,m],rn=(e,t,r)=>It(e,{field:tn[t],value:r[t]}),nn=[1,2,4,8,16],ln={"5-part":[5],"6-part":[6],"7-part":[7],"5-or-6-parts":[5,6],"6-or-7-parts":[6,
7]},sn={second:[0,59],minute:[0,59],hour:[0,23],day:[0,30],nearestWeekdays:[0,30],month:[0,11],dayOfWeek:[0,6],year:[1,9999]},on=(Fr=class{constructor(e,t,r){var n,l,i,s;Xt(this,"pattern"),
Xt(this,"timezone"),Xt(this,"mode"),Xt(this,"alternativeWeekdays"),Xt(this,"sloppyRanges"),Xt(this,"fixedTimeRule"),Xt(this,h),Xt(this,u),Xt(this,a),Xt(this,o),Xt(this,y),Xt(this,g),
Xt(this,m),Xt(this,"lastDayOfMonth"),Xt(this,"lastWeekday"),Xt(this,v),Xt(this,"starDOM"),Xt(this,"starDOW"),Xt(this,"starYear"),Xt(this,"useAndLogic"),Xt(this,"isFixedTime"),this.pattern=e,
this.timezone=t,this.mode=null!=(n=null==r?Gt:r.mode)?n:"auto",this.alternativeWeekdays=null!=(l=null==r?Gt:r.alternativeWeekdays)&&l,this.sloppyRanges=null!=(i=null==r?Gt:r.sloppyRanges)&&i,
this.fixedTimeRule=null!=(s=null==r?Gt:r.fixedTimeRule)?s:"single-value",this.second=Array(60).fill(0),this.minute=Array(60).fill(0),this.hour=Array(24).fill(0),this.day=Array(31).fill(0),
this.month=Array(12).fill(0),this.dayOfWeek=Array(7).fill(0),this.year=[],this.lastDayOfMonth=!1,this.lastWeekday=!1,this.nearestWeekdays=Array(31).fill(0),this.starDOM=!1,this.starDOW=!1,
this.starYear=!1,this.useAndLogic=!1,this.isFixedTime=!1,this.parse()}parse(){if(!(typeof this.pattern==e||this.pattern instanceof String))throw new TypeError("CronPattern: Pattern has to be of type string.");
this.pattern.indexOf("@")>=0&&(this.pattern=this.e(this.pattern).trim());let t=this.pattern.match(/\S+/g)||[""],r=t.length;if(t.length<5||t.length>7)throw new TypeError("CronPattern: invalid configuration format ('"+this.pattern+"'), exactly five, six, or seven space separated parts are required.");
if("auto"!==this.mode){let e=Object.prototype.hasOwnProperty.call(ln,this.mode)?ln[this.mode]:[0];if(!e.includes(r))throw new TypeError(`CronPattern: mode '${this.mode}' requires exactly ${e.join(" or ")} parts, but pattern '${this.pattern}' has ${r} parts.`)}5===t.length&&t.unshift("0"),
6===t.length&&t.push(b);let n=t.slice(),l=(e,t)=>{try{t()}catch(t){throw rn(t,e,n)}};if(this.pattern.indexOf("?")>=0)for(let e=0;e<t.length;e++)t[e]=t[e].replace(/\?/g,b);if(this.starDOM=t[3].split(",")[0]===b,
t[3].toUpperCase().indexOf("L")>=0){let e=t[3].split(",");if(e.some(e=>""===e||"L"!==e.toUpperCase()&&"LW"!==e.toUpperCase()&&/l/i.test(e)))throw rn(new TypeError("CronPattern: Syntax error, L and LW have to be values of their own in day-of-month ('"+t[3]+"')."),
3,n);e.some(e=>"L"===e.toUpperCase())&&(this.lastDayOfMonth=!0),e.some(e=>"LW"===e.toUpperCase())&&(this.lastWeekday=!0),t[3]=e.filter(e=>!/^LW?$/i.test(e)).join(",")}if(t[6]==b&&(this.starYear=!0),
t[4].length>=3&&l(4,()=>{t[4]=this.t(t[4],Fr.MONTH_NAMES)}),t[5].length>=3){let e=this.alternativeWeekdays?Fr.DAY_NAMES_QUARTZ:Fr.DAY_NAMES;l(5,()=>{t[5]=this.t(t[5],e)})}if(t[5].startsWith("+")&&(this.useAndLogic=!0,
t[5]=t[5].substring(1),""===t[5]))throw rn(new TypeError("CronPattern: Day-of-week field cannot be empty after '+' modifier."),5,n);this.starDOW=t[5].split(",")[0]===b,this.r(t,n),
l(0,()=>this.n(h,t[0],0,1)),l(1,()=>this.n(u,t[1],0,1)),l(2,()=>this.n(a,t[2],0,1)),l(3,()=>this.n(o,t[3],-1,1)),l(4,()=>this.n(y,t[4],-1,1));let i=this.alternativeWeekdays?-1:0;l(5,
()=>this.n(g,t[5],i,63)),t[6]===b?this.year=Array(1e4).fill(1):(this.year=Array(1e4).fill(0),l(6,()=>this.n(m,t[6],0,1))),!this.alternativeWeekdays&&this.dayOfWeek[7]&&(this.dayOfWeek[0]=this.dayOfWeek[7]);
let s="single-value"===this.fixedTimeRule,f=(e,t)=>!(e.includes(b)||e.includes("/")||s&&1!==t.filter(e=>e).length);this.isFixedTime=f(t[0],this.second)&&f(t[1],this.minute)&&f(t[2],
this.hour)}n(e,t,r,n){let l=this[e];if(""===t&&(e!==o||!this.lastDayOfMonth&&!this.lastWeekday))throw new TypeError($+e+" ("+t+") is empty, check for trailing spaces.");if(t===b)return l.fill(n);
let i=t.split(",");if(i.length>1)for(let t of i)this.n(e,t,r,n);else t.includes("-")&&t.includes("/")?this.l(t,e,r,n):t.includes("-")?this.o(t,e,r,n):t.includes("/")?this.a(t,e,r,n):""!==t&&this.u(t,
e,r,n)}r(e,t){for(let r=0;r<e.length;r++)if((3===r?/[^/*0-9,\-WwLl]+/:5===r?/[^/*0-9,\-#Ll]+/:/[^/*0-9,\-]+/).test(e[r]))throw rn(new TypeError($+r+" ("+e[r]+") contains illegal characters."),
r,t)}u(e,t,r,n){let l=this.f(e,t),i=e.toUpperCase().includes("W");if(t!==o&&i)throw new TypeError("CronPattern: Nearest weekday modifier (W) only allowed in day-of-month.");i&&(t=v);
let s=i?l[0].replace(/W$/i,""):l[0],a=Fr.c(s)+r;if(isNaN(a))throw new TypeError("CronPattern: "+(t===v?o:t)+" is not a number: '"+e+"'");this.p(t,a,l[1]||n)}w(e,t){e===g&&7===t&&!this.alternativeWeekdays&&(t=0);
let[r,n]=sn[e];if(t<r||t>n)throw new RangeError("CronPattern: Invalid value for "+this.g(e,t)+(e===m?" (supported range: 1-9999)":""));return t}g(e,t){switch(e){case o:case y:return e+": "+(t+1);
case v:return"day: "+(t+1)+"W";case g:return e+": "+(this.alternativeWeekdays?t+1:t);default:return e+": "+t}}p(e,t,r){if(!Object.prototype.hasOwnProperty.call(this,e))throw new TypeError("CronPattern: Invalid part specified: "+e);
let n=this.w(e,t);e!==g?this[e][n]=r:this.v(n,r)}static c(e){return/^\d+$/.test(e)?parseInt(e,10):NaN}b(e,t){if(isNaN(e))throw new TypeError(t)}$(e,t,r,n,l){if(e>t)throw new TypeError("CronPattern: From value is larger than to value: '"+l+"'");
if(r!==Gt){if(0===r)throw new TypeError("CronPattern: Syntax error, illegal stepping: 0");let e=n===m?this[n].length-1:this[n].length;if(r>e)throw new TypeError("CronPattern: Syntax error, steps cannot be greater than maximum value of part ("+e+")")}}k(e,
t,r){return r===g&&this.alternativeWeekdays&&e>t&&e>=0&&e<=6&&t>=0&&t<=6?t+7:t}l(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in ranges with stepping.");
let l=this.f(e,t),i=l[0].match(/^(\d+)-(\d+)\/(\d+)$/);if(null===i)throw new TypeError("CronPattern: Syntax error, illegal range with stepping: '"+e+"'");let[,s,o,a]=i,u=parseInt(s,
10)+r,h=parseInt(o,10)+r,f=parseInt(a,10),d=this.k(u,h,t);this.$(u,d,f,t,e),this.w(t,u),this.w(t,h);for(let e=u;e<=d;e+=f)this.p(t,d>h?e%7:e,l[1]||n)}f(e,t){let r,n=e;if(n.includes("#")){
if(t!==g)throw new Error("CronPattern: nth (#) only allowed in day-of-week field");let l=n.split("#");if(2!==l.length||""===l[1])throw new TypeError("CronPattern: Syntax error, illegal nth weekday: '"+e+"'");
n=l[0],r=l[1]}else if(n.toUpperCase().endsWith("L")){if(t!==g)throw new Error("CronPattern: L modifier only allowed in day-of-week field (use L alone for day-of-month)");r="L",n=n.slice(0,
-1)}return[n,r]}o(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in a range.");let l=this.f(e,t),i=l[0].split("-");if(2!==i.length)throw new TypeError("CronPattern: Syntax error, illegal range: '"+e+"'");
let s=Fr.c(i[0])+r,o=Fr.c(i[1])+r;this.b(s,"CronPattern: Syntax error, illegal lower range (NaN)"),this.b(o,"CronPattern: Syntax error, illegal upper range (NaN)");let a=this.k(s,o,
t);this.$(s,a,Gt,t,e);for(let e=s;e<=a;e++)this.p(t,a>o?e%7:e,l[1]||n)}a(e,t,r,n){if(e.toUpperCase().includes("W"))throw new TypeError("CronPattern: Syntax error, W is not allowed in parts with stepping.");
let l=this.f(e,t),i=l[0].split("/");if(2!==i.length)throw new TypeError("CronPattern: Syntax error, illegal stepping: '"+e+"'");if(this.sloppyRanges)""===i[0]&&(i[0]=b);else{if(""===i[0])throw new TypeError("CronPattern: Syntax error, stepping with missing prefix ('"+e+k);
if(i[0]!==b)throw new TypeError("CronPattern: Syntax error, stepping with numeric prefix ('"+e+k)}let s=i[0]===b,o=0;s||(o=Fr.c(i[0])+r,this.b(o,"CronPattern: Syntax error, illegal stepping start (NaN)"));
let a=Fr.c(i[1]);if(this.b(a,"CronPattern: Syntax error, illegal stepping: (NaN)"),this.$(0,this[t].length-1,a,t,e),s)t===m&&(o=a);else{if(t===g&&!this.alternativeWeekdays&&7===o)return void this.p(t,
7,l[1]||n);o=this.w(t,o)}for(let e=o;e<this[t].length;e+=a)this.p(t,e,l[1]||n)}t(e,t){let r=e;for(let[n,l]of Wt(t))r=r.replace(new RegExp(n,"gi"),(t,r,n)=>{let i=r+t.length-3,s=n.charAt(i-1),
o=n.charAt(i+3);if(/[a-z\d/#]/i.test(s)||/[a-km-z\d]/i.test(o))throw new TypeError(`CronPattern: Syntax error, a month or day name has to stand alone ('${e}').`);return"-"===t.charAt(0)&&/(^|[^a-z\d])sun$/i.test(n.slice(0,
r))?"-0":l});return r}e(e){let t=e.trim().toLowerCase();if("@reboot"===t)throw new TypeError("CronPattern: @reboot is not supported in this environment. This is an event-based trigger that requires system startup detection.");
return Fr.NICKNAME_MAP[t]||e}v(e,t){if(typeof t!=s&&"L"===t.toUpperCase())this.dayOfWeek[e]=32|this.dayOfWeek[e];else if(63===t)this.dayOfWeek[e]=63;else{if(!(t<6&&t>0))throw new TypeError(`CronPattern: nth weekday out of range, should be 1-5 or L. Value: ${t}, Type: ${typeof t}`);
this.dayOfWeek[e]=this.dayOfWeek[e]|nn[t-1]}}},Xt(Fr,"DAY_NAMES",{"-sun":"-7",sun:"0",mon:"1",tue:"2",wed:"3",thu:"4",fri:"5",sat:"6"}),Xt(Fr,"DAY_NAMES_QUARTZ",{sun:"1",mon:"2",tue:"3",
wed:"4",thu:"5",fri:"6",sat:"7"}),Xt(Fr,"MONTH_NAMES",{jan:"1",feb:"2",mar:"3",apr:"4",may:"5",jun:"6",jul:"7",aug:"8",sep:"9",oct:"10",nov:"11",dec:"12"}),Xt(Fr,"NICKNAME_MAP",{"@yearly":"0 0 1 1 *",
"@annually":"0 0 1 1 *","@monthly":"0 0 1 * *","@weekly":"0 0 * * SUN","@daily":"0 0 * * *","@midnight":"0 0 * * *","@hourly":"0 * * * *"}),Fr),an=[31,28,31,30,31,30,31,31,30,31,30,
31],un=[[y,m,0],[o,y,-1],[a,o,0],[u,a,0],[h,u,0]],hn=class t{constructor(r,n){if(Xt(this,"tz"),Xt(this,"instantMs"),Xt(this,"instantFields"),Xt(this,"ms"),Xt(this,h),Xt(this,u),Xt(this,
a),Xt(this,o),Xt(this,y),Xt(this,m),this.tz=n,r&&r instanceof Date){if(isNaN(r))throw new TypeError("CronDate: Invalid date passed to CronDate constructor");this.A(r)}else if(null==r)this.A(new Date);
else if(r&&typeof r==e)this.T(r);else{if(!(r instanceof t))throw new TypeError("CronDate: Invalid type ("+typeof r+") passed to CronDate constructor");this.S(r)}}D(e,t){return 1!==t?an[t]:new Date(Lr(e,
t+1,0)).getUTCDate()}q(e,t){let r=this.D(e,t),n=new Date(Lr(e,t,r)).getUTCDay();return 0===n?r-2:6===n?r-1:r}j(e,t,r){let n=this.D(e,t);if(r>n)return-1;let l=new Date(Lr(e,t,r)).getUTCDay();
return 0===l?r===n?r-2:r+1:6===l?1===r?r+2:r-1:r}N(e,t,r,n){let l=Ot((r-1)/7);return!!(nn[l]&n)||!!(32&n)&&r+7>this.D(e,t)}A(e){if(this.tz!==Gt)if(typeof this.tz==s)this.x(e),this.minute+=this.tz,
this.apply();else try{let t=Vr(e,this.tz);this.ms=e.getMilliseconds(),this.second=t.s,this.minute=t.i,this.hour=t.h,this.day=t.d,this.month=t.m-1,this.year=t.y,this.E(e.getTime()-this.ms)}catch(e){
let t=e instanceof Error?e.message:String(e);throw new TypeError(`CronDate: Failed to convert date to timezone '${this.tz}'. This may happen with invalid timezone names or dates. Original error: ${t}`)}else this.ms=e.getMilliseconds(),
this.second=e.getSeconds(),this.minute=e.getMinutes(),this.hour=e.getHours(),this.day=e.getDate(),this.month=e.getMonth(),this.year=e.getFullYear(),this.E(e.getTime()-this.ms)}x(e){
this.ms=e.getUTCMilliseconds(),this.second=e.getUTCSeconds(),this.minute=e.getUTCMinutes(),this.hour=e.getUTCHours(),this.day=e.getUTCDate(),this.month=e.getUTCMonth(),this.year=e.getUTCFullYear()}E(e){
this.instantMs=e;let{year:t,month:r,day:n,hour:l,minute:i,second:s}=this;this.instantFields=[t,r,n,l,i,s,this.tz]}C(){let e=this.instantFields;if(e!==Gt&&e[6]===this.tz&&e[5]===this.second&&e[4]===this.minute&&e[3]===this.hour&&e[2]===this.day&&e[1]===this.month&&e[0]===this.year)return this.instantMs}S(e){
this.tz=e.tz,this.year=e.year,this.month=e.month,this.day=e.day,this.hour=e.hour,this.minute=e.minute,this.second=e.second,this.ms=e.ms,this.instantMs=e.instantMs,this.instantFields=e.instantFields}apply(){
if(this.month>11||this.month<0||this.day>this.D(this.year,this.month)||this.day<1||this.hour>23||this.minute>59||this.second>59||this.hour<0||this.minute<0||this.second<0){let e=new Date(0);
return e.setUTCFullYear(this.year,this.month,this.day),e.setUTCHours(this.hour,this.minute,this.second,this.ms),this.x(e),!0}return!1}T(e){return typeof this.tz!=s?this.A(Gr(e,this.tz)):Pr(e)?this.A(Gr(e)):(this.x(Gr(e,
"Etc/UTC")),void this.apply())}M(e,t,r,n){let l=e;if(!l)for(let e=0;e<r.nearestWeekdays.length;e++)if(r.nearestWeekdays[e]){let r=this.j(this.year,this.month,e+1);if(-1!==r&&r===t){
l=1;break}}if(r.lastWeekday&&t===this.q(this.year,this.month)&&(l=1),r.lastDayOfMonth&&t===this.D(this.year,this.month)&&(l=1),!r.starDOW){let e=new Date(Lr(this.year,this.month,1,
0,0,0,0)).getUTCDay(),i=r.dayOfWeek[(e+(t-1))%7];i&&63&i&&(i=this.N(this.year,this.month,t,i)?1:0),l=r.useAndLogic||n.domAndDow||r.starDOM?l&&i:l||i}return l}R(e,t,r,n,l){let i=this[t],
s=t===o?this.D(this.year,this.month):0,a=1===l?e=>e<r[t].length:e=>e>=0;for(let u=this[t]+n;a(u);u+=l){let l=r[t][u];if(t===o){if(u-n>s)continue;l=this.M(l,u-n,r,e)}if(l)return this[t]=u-n,
i!==this[t]?2:1}return 3}O(e,t,r){let n=this.year,l=r;for(;typeof l==s;){if(e.starYear&&Ut(this.year-n)>400)return null;l=this.F(e,t,l)}return l}F(e,t,r){if(0===r&&!e.starYear){if(this.year>=0&&this.year<e.year.length&&0===e.year[this.year]){
let t=-1;for(let r=this.year+1;r<e.year.length&&r<1e4;r++)if(1===e.year[r]){t=r;break}if(-1===t)return null;this.year=t,this.month=0,this.day=1,this.hour=0,this.minute=0,this.second=0,
this.ms=0}if(this.year>=1e4)return null}let n=this.R(t,un[r][0],e,un[r][2],1);if(n>1){let t=r+1;for(;t<un.length;)this[un[t][0]]=-un[t][2],t++;if(3===n){if(this[un[r][1]]++,this[un[r][0]]=-un[r][2],
this.apply(),0===r&&!e.starYear){for(;this.year>=0&&this.year<e.year.length&&0===e.year[this.year]&&this.year<1e4;)this.year++;if(this.year>=1e4||this.year>=e.year.length)return null}return 0}if(this.apply())return r-1}return(r+=1)>=un.length?this:this.year>=1e4?null:r}U(e,
t,r){return this.instantMs=Gt,this.instantFields=Gt,this.second+=t.interval!==Gt&&t.interval>1&&r?t.interval:1,this.ms=0,this.apply(),this.O(e,t,0)}getDate(e){if(!e&&typeof this.tz!=s){
let e=this.C();if(e!==Gt)return new Date(e+(this.tz===Gt?this.ms:0))}if(e||this.tz===Gt){if(this.year>=0&&this.year<100){let e=new Date(0);return e.setFullYear(this.year,this.month,
this.day),e.setHours(this.hour,this.minute,this.second,this.ms),e}return new Date(this.year,this.month,this.day,this.hour,this.minute,this.second,this.ms)}return typeof this.tz==s?new Date(Lr(this.year,
this.month,this.day,this.hour,this.minute-this.tz,this.second,this.ms)):zr(en(this.year,this.month+1,this.day,this.hour,this.minute,this.second,this.tz),!1)}getTime(){return this.getDate(!1).getTime()}match(e,
t){if(!e.starYear&&(this.year<0||this.year>=e.year.length||0===e.year[this.year]))return!1;for(let r=0;r<un.length;r++){let n=un[r][0],l=un[r][2],i=this[n];if(i+l<0||i+l>=e[n].length)return!1;
let s=e[n][i+l];if(n===o&&(s=this.M(s,i,e,t)),!s)return!1}return!0}},fn=new Map;function parseZone(e,t){let r=Ar(t,'a time zone such as "Europe/Berlin" or "UTC"',e),n=Tr(e).replace(/ ?\/ ?/g,
"/").replace(/ /g,"_");if(["utc","gmt","z"].includes(n))return"UTC";if(/^[a-z]{2,3}t$|^(utc|gmt)?_?[+-]/.test(n))throw r(" An abbreviation or an offset does not say when the clocks change.");
let l=fn.get(n);try{null!=l||(l=new Intl.DateTimeFormat("en-US",{timeZone:n}).resolvedOptions().timeZone)}catch{throw r(n&&" No zone has that name.")}return fn.set(n,l),l.toLowerCase()===n?l:n.replace(/^us\b|\b(utc|gmt)|(^|[/_-])[a-z]/g,
e=>e.toUpperCase())}var dn=(e,t)=>{let{year:r,month:n,day:l,hour:i,minute:s,second:o,ms:a}=new hn(new Date(e),t);return Date.UTC(r,n,l,i,s,o,a)},cn=(e,t)=>dn(e,t)-e,pn=(e,t,r)=>{let n=cn(e,
r),l=Ot(e/xr),i=Ot(t/xr);for(;i-l>1;){let e=Ot((l+i)/2);cn(e*xr,r)===n?l=e:i=e}return i*xr},wn=(e,t)=>{let r=[e-cn(e-Mr,t),e-cn(e+Mr,t)],n=Mt(...r),l=Ct(...r);return n===l||dn(n,t)===e?n:dn(l,
t)===e?l:pn(n,l,t)},mn=e=>Ot(e/Mr)*Mr,yn=e=>new Date(e).toISOString().replace(/(:00)?\.\d+Z$/,"").replace("T",t),gn=Date.UTC(1899,11,30),vn="Give the spreadsheet and the script the same time zone, or read the cell as text with getDisplayValues().",
bn=e=>e>gn-Mr&&e<gn+2*Mr,$n=(e,t)=>{let r=t=>mn(dn(e,t)),n=t.filter(t=>wn(r(t),t)===e);return n[0]?{day:r(n[0]),zones:n}:Gt},kn="Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(t),
An="January February March April May June July August September October November December".split(t),Tn="first second third fourth fifth last".split(t),Sn=(e,t,r=3)=>{let n=e.toLowerCase().replace(/\.$/,
"").replace(/(day|wed)s$/,"$1"),[l,i]=t.filter(e=>e.toLowerCase().startsWith(n));return l&&!i&&n.length>=r?t.indexOf(l):-1},Dn=(e,t)=>{let r=e=>[...e].sort().join(),n=e.length>6?3:e.length>4?2:1,
l=t.filter(t=>{let l=t.toLowerCase();return l[0]===e[0]&&(ur(e,l)<=n||r(e)===r(l))});return $r(e,l)},qn=(e,t)=>e.length<2?"":Dn(e,e.length>4?t:t.map(e=>e.slice(0,3))),jn=(e,t)=>{var r;
let n=Tr(e),l=null!=(r=Sr(e,0,7))?r:Sn(n,kn,1);if(l>=0)return l;throw kr(t,'a day of the week, such as "Monday" or "Mon-Fri"',e,{hint:/\d(:|[ap]m)/.test(n)?" A time goes in at().":qn(n,
kn)})},Nn=(e,t)=>{var r;let n=null!=(r=Sr(e,1,12))?r:Sn(Tr(e),An)+1;if(n>0)return n;throw kr(t,'a month, such as "March", "March 15" or "first Monday of March"',e,{hint:qn(Tr(e),An)})},
xn=e=>Tn.slice(0,-1).indexOf(e)+1||Sr(e.replace(/(st|nd|rd|th|\.)$/,""),1,31),En=/^(\d\d?)(?:[:.h]?(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?(?: o['\u2019]?clock)? ?(?:([ap])\.?(?: ?m\.?)?)?$/,
Cn=(e,t)=>Dr(e).flatMap(e=>{let r=Ar(t,'a time of day such as "09:00" or "2:30 PM"',e);if(mr(e)){if(bn(e.getTime()))return{kind:"cell",at:e.getTime()};throw r(" A Date serves as a time only if it comes from a cell that has no date.")}let n=Number.isInteger(e)?String(e):Tr(e),
l=/^[^,]*\d,\d+[^:,]*$/.test(n)?[n]:qr(n),i=l.map(e=>Mn(e,r));if(l.some((e,t)=>{var r,n;return/^(1[0-2]|[1-9])([:.]\d\d)?$/.test(e)&&(/\d ?[ap]/.test(l.join())||i[t].time<(null!=(n=null==(r=i[t-1])?Gt:r.time)?n:0))}))throw r(" Give am or pm with each time.");
return i}),Mn=(e,t)=>{let r=e.length>2?Gt:Sr(e,0,59);if(r!==Gt)return r>23?{kind:T,time:r*Er}:{kind:"clock",time:r*Cr,asMinutes:r*Er};let n=e.startsWith(":"),l=On(n?`0${e}`:e,t);if(l%xr!==0)throw t(" It cannot be finer than a second.");
return{kind:n?T:"clock",time:l}},Rn=e=>{var t;return"cell"===e.kind?1/0:null!=(t="clock"===e.kind?e.asMinutes:Gt)?t:e.time},On=(e,t)=>{var r;if(/^(12 )?midnight$/.test(e))return 0;
if(/^(12 )?(noon|midday)$/.test(e))return 12*Cr;let[,n,l="0",i="0",s="",o]=null!=(r=En.exec(e))?r:[];if(!n)throw t(/\d.*([-\u2013]| to ) ?\d/.test(e)?" For a span of hours, list each time or use cron().":"");
let a=Number(n);if(a>23)throw t(" Hours run from 0 to 23.");if(Number(l)>59||Number(i)>59)throw t(" Minutes and seconds run from 0 to 59.");if(o){if(a<1||a>12)throw t(" With am or pm, hours run from 1 to 12.");
a=a%12+("p"===o?12:0)}let u=Number(s.padEnd(3,"0").slice(0,3));return a*Cr+Number(l)*Er+Number(i)*xr+u},Fn=/^(\d{4})[-/.](\d\d?|[a-z]+)[-/.](\d\d?)(?!\d)(.*)$/,Un=/^(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[ /-]?([a-z]+)\.?,?[ /-]?(\d{4})(?!\d)(.*)$/,
Wn=/^([a-z]+)\.?[ /-]?(\d\d?)(?:st|nd|rd|th)?(?:, ?|[ /-])(\d{4})(?!\d)(.*)$/,Bn=/^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?!\d)(.*)$/,In=/ ?(?:z|utc|gmt|(?:utc|gmt)? ?([+-])(\d\d?)(?::?([0-5]\d))?(?: \([^()]*\))?)$/,
Ln=(e,t)=>{var r,n;let[,l]=null!=(r=/^(?:t|,? at |,? )(.+)$/.exec(e))?r:[];if(!l)throw t();let[i,s,o="0",a="0"]=null!=(n=In.exec(l))?n:[];if(!i)return{time:On(l,t)};let u=l.slice(0,
-i.length);if((i.startsWith("-")||i.startsWith(" -"))&&!e.startsWith("t")&&!/:\d\d:\d\d/.test(u))throw t(' It could be a span of time: write an offset as in "2027-01-12T08:00-05:00".');
let h=Number(o)*Cr+Number(a)*Er;if(h>14*Cr)throw t(" No zone is that far from UTC.");return{time:On(u,t),offset:"-"===s?-h:h}},Jn=Date.UTC(1900,0,1),_n=Date.UTC(1e4,0,1),Pn=(e,t)=>{
let r=Ar(t,'a Date, epoch milliseconds or text such as "2027-01-12 08:00"',e),n=zn(e,r),l="at"in n?n.at:n.wall;if(Number.isNaN(l))throw r();if(bn(l))throw r(" That is a time of day from a cell, with no date.");
if(l<Jn||l>=_n)throw r(" Years run from 1900 to 9999.");return n},Gn=(e,t)=>{let r=Pn(e,t);if("at"in r||r.wall===mn(r.wall))return r;throw kr(t,"a whole day, with no time",e)},zn=(e,
t)=>{if(mr(e))return{kind:"date",at:e.getTime()};if(typeof e===s){if(0!==e&&e<1e11)throw t(" That is too small to be milliseconds since 1970: is it in seconds?");return{kind:"exact",
at:Rt(e)}}let{day:r,time:n,offset:l}=((e,t)=>{var r;let[n="",l=""]=null!=(r=/^([a-z]+)\.?,? /.exec(e))?r:[],i=Sn(l,kn),[s,o,a,u]=((e,t)=>{let r=Fn.exec(e);if(r)return r.slice(1);if(r=Un.exec(e))return[r[3],
r[2],r[1],r[4]];if(r=Wn.exec(e))return[r[3],r[1],r[2],r[4]];if(!(r=Bn.exec(e)))throw t(/^\d\d?[-/.]\d\d?[-/.]\d\d(?!\d)/.test(e)?" A two-digit year is ambiguous.":"");let[,n,l,i,s]=r,
[o,a]=[Number(n),Number(l)];if(o!==a&&Mt(o,a)>=1&&Ct(o,a)<=12)throw t(` It is ambiguous: ${a} ${An[o-1]} or ${o} ${An[a-1]}?`);return o>12?[i,l,n,s]:[i,n,l,s]})(i<0?e:e.slice(n.length),
t),h=((e,t,r,n)=>{let l=/^\d/.test(t)?Number(t)-1:Sn(t,An);if(!An[l])throw n(` There is no such month.${qn(t,An)}`);let i=new Date(0);if(i.setUTCFullYear(e,l,r),i.getUTCMonth()!==l)throw n(` ${An[l]} ${e} has no day ${r}.`);
return i.getTime()})(Number(s),null!=o?o:"",Number(a),t),f=new Date(h).getUTCDay();if(i>=0&&i!==f)throw t(` That date is a ${kn[f]}.`);return u?{day:h,...Ln(u,t)}:{day:h}})(Tr(e),t);
return n===Gt?{kind:o,wall:r}:l===Gt?{kind:"local",wall:r+n}:{kind:"exact",at:r+n-l}},Zn=(e,t)=>"at"in e?e.at:wn(e.wall,t());function parseInstant(e,t,r){return Zn(Pn(e,t),r)}var Xn=e=>e,
Hn=(e,t)=>{if(typeof e===S)return e;throw kr(t,"true or false",e)},Kn=(t,r)=>(n,l)=>{let i=typeof n===e&&/^\s*-?\d+\s*$/.test(n)?Number(n):n;if(typeof i===s&&Number.isInteger(i)&&i>=t&&i<=r)return i;
throw kr(l,`a whole number from ${t} to ${r}`,n)},Yn=(t,r,n)=>{let l=typeof t===e||typeof t===s&&isFinite(t)?String(t).trim():"";if(""!==l&&l.length<=200)return l;throw kr(r,"a number or text of 1 to 200 characters",
t,{code:n})},Qn=(e,t,n)=>{if(typeof e===r)return e;throw kr(t,"a function",e,{code:n})},Vn=(t,r)=>{if(typeof t===e)return r.find(e=>e.toLowerCase()===t.trim().toLowerCase())},el=(t,
r)=>(n,l)=>{let i=Vn(n,t);if(i)return i;let s=typeof n===e?$r(n,t):"";throw kr(l,`one of ${t.map(br).join(d)}`,n,{hint:s,code:r})},tl=(e,t)=>{if(e===Gt||null===e)return[];if(wr(e)!==D)throw kr(t,
l,e);return Wt(e).filter(([,e])=>e!==Gt&&null!==e)},rl=(e,t,r)=>{let n=Bt(r),l=tl(e,`The options of ${t}`).map(([e,l])=>{let s=n.includes(e)?r[e]:Gt;if(s)return[e,s(l,`The option "${e}" of ${t}`)];
let o=$r(e,n)||` Its options are ${n.join(d)}.`;throw new fr(i,`${t} has no option ${br(e)}.${o}`)});return Lt(l)},nl=([e,t,r])=>Pt(r)&&typeof t===s&&r[t]===e,ll=(e,t="")=>{let r=e;
for(let n of Bt(e)){let e=r[n];r[n]=(...r)=>{if(!r.slice(e.length).some(e=>e!==Gt&&null!==e)||nl(r))return e(...r);let l=`${t}${n} takes ${gr(e.length,"argument")}, but got ${r.length}.`;
throw new fr(q,l)}}return e},il=(e,t)=>HtmlService.createHtmlOutput(e).setTitle(t).addMetaTag("viewport","width=device-width, initial-scale=1"),sl=102400,ol=e=>{let t=e.length;if(!/[\u0080-\uffff]/.test(e))return t;
for(let r=0;r<e.length;r++){let n=e.charCodeAt(r);n>=128&&(t+=n<2048||n>=55296&&n<=57343?1:2)}return t},al=e=>{var t;return ol(null!=(t=Jt(e))?t:"")},ul=(t,l,i)=>{if(t===Gt)return;
let o=[],a=[],u=0,h=e=>{let t=o.map(e=>typeof e===s?`[${e}]`:`.${e}`).join("");return new fr(j,`${l}${yr(t,200)} is ${e}. Only JSON values and Dates can be stored.`)},f=()=>{let e=i===sl?', or configure "overflow" for up to 5 MB':"";
return new fr(N,`${l} is over the limit of ${vr(i)}. Pass an id or a row number instead${e}.`)};function d(e,t){o.push(e);let r=c(t);return o.pop(),r}function c(t){if(u+=typeof t===e?t.length+1:1,
u>i)throw f();if(null===t||typeof t===S)return t;if(typeof t===e)return"~"===t[0]?`~${t}`:t;if(typeof t===s&&isFinite(t))return t;if(typeof t===r&&a.length>0)throw h("a function. For a Sheet, a Range or a file, pass its id or name");
if("bigint"==typeof t)throw h("a BigInt");if(typeof t!==n)throw h(br(t));if(mr(t)){if(isNaN(t.getTime()))throw h(br(t));return`~${t.getTime()}`}if(a.includes(t))throw h("a cycle");
if(a.length>=100)throw h("nested over 100 deep");a.push(t);let l=Pt(t)?Array.from(t,(e,t)=>d(t,e)):(e=>{var t;let r=Object.getPrototypeOf(e);if(wr(e)!==D||r&&Object.getPrototypeOf(r))throw h(`an instance of ${(null==(t=e.constructor)?Gt:t.name)||wr(e)}`);
let n=Wt(e).filter(([,e])=>e!==Gt);return Lt(n.map(([e,t])=>[e,d(e,t)]))})(t);return a.pop(),l}let p=c(t);if(al(p)>i)throw f();return p},hl=(t,r)=>{if(t===Gt)return;let n=Jt(t);return r.JSON.parse(n,
n.includes('"~')?(t,n)=>typeof n!==e||"~"!==n[0]?n:"~"===n[1]?n.slice(1):new r.Date(Number(n.slice(1))):Gt)},fl=e=>Jt(e,(e,t)=>wr(t)===D?Lt(Wt(t).sort(([e],[t])=>e<t?-1:1)):t),dl='Declare it at the top level with "function" or "var". A "const", "let" or "class" is hidden from libraries; name those with JobBroker.define(), also at the top level. For a method, give its path, such as "Billing.send".',
cl=new RegExp("^[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*(\\.[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*)*$","u"),pl=["constructor","prototype","__proto__","globalThis"],wl=["JobBroker","console","JSON",
"Math","Reflect","Intl","Atomics"],ml=e=>typeof e===r&&/\{\s*\[native code\]\s*\}\s*$/.test(Function.prototype.toString.call(e)),yl=(e,t)=>null==e?Gt:e[t],gl=/(App|Service)$|^(Utilities|Session|Logger)$/,
vl=Object.getOwnPropertyNames(globalThis).filter(e=>gl.test(e)&&typeof yl(globalThis,e)===n&&!(e=>{var t;return!1===(null==(t=Object.getOwnPropertyDescriptor(globalThis,e))?Gt:t.configurable)})(e)),
bl=e=>{if(e.length>200||!cl.test(e))return!1;let t=e.split("."),r=t[0];return![...wl,...vl].includes(r)&&!t.some(e=>pl.includes(e))&&!ml(yl(globalThis,r))},$l=(e,t)=>{if(!bl(t))return;
let n=t.split("."),l=n.slice(0,-1).reduce(yl,e),i=yl(l,n[n.length-1]);return typeof i!==r||ml(i)?Gt:{run:i,owner:n.length>1?l:Gt}},kl=new RegExp(["too many times for one day","too frequently in one day",
"Service invoked too many times:","too much computer time for one day","Daily Limit Exceeded","Trop d.appels pour ce service aujourd.hui","demasiadas veces en un mismo d\xeda","muitas vezes no mesmo dia",
"troppe volte in un giorno","\u0441\u043b\u0438\u0448\u043a\u043e\u043c \u043c\u043d\u043e\u0433\u043e \u0440\u0430\u0437 \u0437\u0430 \u0434\u0435\u043d\u044c","qu\xe1 nhi\u1ec1u l\u1ea7n trong m\u1ed9t ng\xe0y",
"\u65e5\u306b\u30b5\u30fc\u30d3\u30b9.*\u3092\u5b9f\u884c\u3057\u305f\u56de\u6570\u304c\u591a\u3059\u304e\u307e\u3059"].join("|"),"i"),Al=e=>kl.test(e.slice(0,1e3)),Tl=e=>{e>0&&Utilities.sleep(Rt(e))},
Sl=[50,200,800],Dl=(e,t,r=Sl)=>{for(let n=0;;n++)try{return t()}catch(t){if(t instanceof fr)throw t;let l=cr(t),i=r[n],s=Al(l)?x:E;if(i===Gt||s===x)throw new fr(s,`${e} failed: ${l}`);
Tl(i)}},ql=e=>{try{return e()}catch{return}},jl=e=>{let t=[];for(;e.hasNext();)t.push(e.next());return t},Nl=e=>{Dl(C,()=>{try{e.setTrashed(!0)}catch{e.getSize()>0&&e.setContent(""),
ql(()=>e.setTrashed(!0))}})},xl=class{constructor(e){this.open=e,this.W=new Map}id(){return this.call(e=>e.getId())}B(e,t){let r=this.call(r=>r.createFile(e,t));this.W.set(e,r)}I(e){
let t=this.find(e);return t&&this.call(()=>t.getBlob().getDataAsString())}remove(e){let t=this.find(e);this.W.delete(e),t&&Nl(t)}removeAll(e){this.call(t=>{for(let r of jl(t.getFiles()))e(r.getName())&&!r.isTrashed()&&Nl(r)})}names(){
return this.call(e=>jl(e.getFiles()).map(e=>e.getName()))}find(e){var t;let r=null!=(t=this.W.get(e))?t:this.call(t=>jl(t.getFilesByName(e))[0]);return r&&this.W.set(e,r),r}call(e){
return Dl(C,()=>{var t;return e(null!=(t=this.L)?t:this.L=this.open())})}},El=class{constructor(e){this.lock=e,this.ours=!1,this.J=!1}_(e,t=25e3){if(!this.ours&&Dl("Checking the lock",
()=>this.lock.hasLock()))return e();this.ours=!0;try{let r=Date.now(),n=this.P(r+t);if(this.J=Date.now()-r>150,n)return e();throw this.ours=!1,new fr("STORE_BUSY",`The lock on the job store stayed taken for ${t/xr} s. If your script holds that lock itself, release it before calling JobBroker.`)}finally{
this.ours&&ql(()=>this.release())}}P(e){let t=()=>this.lock.tryLock(Ct(1,e-Date.now()));for(let r=!0;;r=!1)try{return Dl("Taking the lock",t,r?Gt:[])}catch(t){if(!dr(t,E)||Date.now()+2e3>e)throw t;
Tl(2e3*(1+Math.random())/2)}}release(){Dl("Releasing the lock",()=>this.lock.releaseLock()),this.ours=!1}},Cl=e=>Utilities.gzip(Utilities.newBlob("").setDataFromString(e,"UTF-8")).getBytes(),
Ml=e=>Utilities.ungzip(Utilities.newBlob(e,"application/x-gzip")).getDataAsString("UTF-8"),Rl=e=>{let{DigestAlgorithm:t,Charset:r}=Utilities,n=Utilities.computeDigest(t.SHA_256,e,r.UTF_8);
return Utilities.base64EncodeWebSafe(n).slice(0,20)},Ol=e=>{let t=e.padEnd(4*Rt(e.length/4),"=");return Utilities.newBlob(Utilities.base64DecodeWebSafe(t)).getDataAsString("UTF-8")},
Fl=()=>Utilities.getUuid().slice(0,8),Ul=()=>Utilities.getUuid()+Utilities.getUuid(),Wl=(e,t)=>{let r=Utilities.computeHmacSha256Signature(e,t,Utilities.Charset.UTF_8);return Utilities.base64EncodeWebSafe(r).replace(/=+$/,
"")},Bl=Array.from({length:88},(e,t)=>String.fromCharCode(35+t)).filter(e=>!"'\\`".includes(e)).join(""),Il=Array.from({length:128},(e,t)=>Bl.indexOf(String.fromCharCode(t))),Ll=e=>{
let{min:t}=Math,r=[];for(let n=0;n<e.length;n+=5){let l=t(5,e.length-n)-1,i=0;for(let t=l;t>=0;t--)i=85*i+Il[e.charCodeAt(n+t)];for(let e=l-1;e>=0;e--)r.push(i<<24-8*e>>24)}return r},
Jl=2,_l=e=>((e=>{let{imul:t}=Math,r=-2128831035;for(let n=0;n<e.length;n++)r=t(r^e.charCodeAt(n),16777619);return r})(e)>>>0).toString(16).padStart(8,"0"),Pl=(e,t)=>{let r=t===M?`j${e}`:`z${(e=>{
let{min:t,floor:r}=Math,n="";for(let l=0;l<e.length;l+=4){let i=t(4,e.length-l),s=0;for(let t=0;t<i;t++)s=256*s+(255&e[l+t]);for(let e=0;e<=i;e++,s=r(s/85))n+=Bl[s%85]}return n})(Cl(e))}`;
return`${Jl}:${_l(r)}:${r}`},Gl=e=>new fr(R,e),zl=(e,t)=>{var r;if(null===e||e===Gt)throw Gl(`${t} was deleted.`);let[n="",l,i]=null!=(r=/^([1-9]\d{0,2}):([0-9a-f]{8}):/.exec(e))?r:[],
s=Number(l);if(s>Jl)throw new fr("NEWER_FORMAT",`The jobs were stored in format ${s} by a newer JobBroker, and this one reads format ${Jl}. Nothing was changed. Update the library.`);
let o=e.slice(n.length).trimEnd();if(i!==_l(o))throw Gl(`${t} was edited.`);let a="z"===o[0]?Ml(Ll(o.slice(1))):o.slice(1);return{value:_t(a),format:s}},Zl=8880,Xl=2*Er,Hl=({bytes:e,
file:t})=>t?0:e+90*Rt(e/Zl),Kl=e=>`JobBroker-${e}-`,Yl=class{constructor(e,t,r){this.properties=e,this.G=t,this.folder=r}z({id:e,bytes:t,file:r}){let n=r?0:Rt(t/Zl);return Array.from({
length:n},(t,r)=>`${this.G}${e}.${r}`)}Z(e){let t=e.startsWith(this.G)&&/^(\d+)\.\d+$/.exec(e.slice(this.G.length));return t?Number(t[1]):Gt}I(e){if(e.file)return zl(this.X(e.file),
`The overflow file "${e.file}"`);let t=this.z(e),r=t.map(e=>Dl("Reading stored jobs",()=>this.properties.getProperty(e)));return zl(r.includes(null)?null:r.join(""),`The property "${t[0]}"`)}B(e){
let t={};for(let{ref:r,text:n}of e)r.file&&this.H().B(r.file,n),this.z(r).forEach((e,r)=>{t[e]=n.slice(r*Zl,(r+1)*Zl)});0!==Bt(t).length&&Dl("Storing jobs",()=>this.properties.setProperties(t))}remove(e){
e.file&&this.H().remove(e.file);for(let t of this.z(e))this.K(t)}K(e){Dl("Deleting a page",()=>this.properties.deleteProperty(e))}H(){if(this.folder)return this.folder;throw new fr(O,
`Some jobs lie in an overflow folder, but "overflow" is not configured in this execution. They are kept. ${pr}`)}X(e){let t=this.H().I(e);if(t!==Gt||Date.now()-Number(e.split("-").pop())>Xl)return t;
throw new fr(E,`The new overflow file "${e}" is not listed yet.`)}},Ql=({status:e})=>e.type===F?e:Gt,Vl=({status:e})=>e.type!==F,ei=e=>{var t;return(null==(t=Ql(e))?Gt:t.as)===U},ti=Object.freeze({
}),ri=(e,t)=>{var r,n,l,i,s,o,a,u,h;return{kind:W,seq:e,id:t.id,unique:t.unique,steps:null!=(r=t.steps)?r:[],queue:null!=(n=t.queue)?n:lr,policy:null!=(l=t.policy)?l:ti,status:null!=(i=t.status)?i:{
type:B},createdAt:t.createdAt,runAt:null!=(s=t.runAt)?s:t.createdAt,dueAt:t.dueAt,startedAt:t.startedAt,lines:t.lines,attempt:null!=(o=t.attempt)?o:ti,checkpoint:null!=(a=t.checkpoint)?a:ti,
origin:null!=(u=t.origin)?u:ti,errors:null!=(h=t.errors)?h:[],data:t.data,input:t.input,result:t.result,resultLost:t.resultLost,summary:t.summary,keptFor:t.keptFor}},ni=(e,{spec:t,
createdAt:r,runAt:n},l)=>{let{steps:i,queue:s,policy:o}=t;return ri(e,{steps:i,queue:s,policy:o,createdAt:r,runAt:n,...l})},li=({status:e})=>e.type===F?e.as:{ready:I,scheduled:L,blocked:J}[e.type],
ii=({status:e})=>e.type===J?e.on:Gt,si=e=>{var t;return e.steps[null!=(t=e.checkpoint.step)?t:0]},oi=e=>{var t;return(null!=(t=e.checkpoint.step)?t:0)===e.steps.length-1},ai=e=>{var t;
return(null!=(t=e.attempt.earlier)?t:0)+1},ui=e=>{var t;return null!=(t=e.dueAt)?t:e.runAt},hi=(e,t)=>{var r;return t>ui(e)+(null!=(r=e.policy.expiresAfter)?r:1/0)},fi=(e,t)=>t.errors===e.errors?Gt:t.errors[t.errors.length-1],
di=e=>ei(e)||e.attempt.failures?e.errors[e.errors.length-1]:Gt,ci={span:Mr,buckets:24},pi={span:30*Er,buckets:30},wi=e=>({name:e,waiting:0,delayed:0,blocked:0,failed:0,succeeded:0,
cancelled:0,suspended:[]}),mi=(e,t)=>{let r=e.queues.find(e=>e.name===t);if(r)return r;let n=wi(t);return e.queues.push(n),n},yi=({waiting:e,delayed:t,blocked:r})=>e+t+r,gi=({queues:e,
schedules:t})=>t>0||e.some(e=>yi(e)>0),vi=({quotaHolds:e},t,r)=>null==e?Gt:e.find(e=>e.run===t&&e.until>r),bi=(e,t)=>{var r;let{count:n,samples:l}=null!=(r=e.unreported)?r:{count:0,
samples:[]};e.unreported={count:n+1,samples:[...l,t].slice(0,5)}},$i={};((e,t)=>{for(var r in t)Zt(e,r,{get:t[r],enumerable:!0})})($i,{ATTACHMENTS(){return ji},BY_FINISH(){return Ci},
BY_ID(){return Ei},KEPT_BATCHES(){return xi},LINE_NAMES(){return Gi},MARKS(){return ns},READY(){return Mi},RESERVATIONS(){return Ri},STACKS(){return Ni},TABLES(){return Di},TIMERS(){
return Oi},UNFINISHED(){return qi},attachmentKey(){return Bi},indexKeysOf(){return ss},Y(){return Qi},linePrefix(){return zi},logPrefix(){return Wi},markIn(){return is},nameIn(){return Ki},
namePrefix(){return Xi},queueIn(){return Pi},readyKeyIn(){return _i},readyPrefix(){return Ji},recordKey(){return Ui},recordKeyIn(){return Hi},seqOf(){return Ii},tableOf(){return Yi},
timeOf(){return Li}});var ki=e=>e.kind===_?e.name:or(e),Ai=e=>(null==e?Gt:e.kind)===P?[e.data,e.input]:(null==e?Gt:e.kind)===G?[e.result]:(null==e?Gt:e.kind)!==W?[]:[e.data,e.input,
e.result,...Ai(e.origin.subject)],Ti=e=>Ai(e).filter(e=>e!==Gt&&"blob"in e).map(({blob:e})=>e),Si=e=>{if((null==e?Gt:e.kind)!==W)return[];let t=Si(e.origin.subject);for(let{stack:r}of e.errors)r&&t.push(r);
return t},Di={pending:"j/",history:"h/",failed:"f/",kept:"n/",batches:"b/",schedules:"s/",log:"m/"},qi=[Di.pending,Di.batches,Di.schedules],ji="a/",Ni="c/",xi="e/",Ei="i/",Ci="o/",
Mi="q/",Ri="x/",Oi={failed:"g/",delayed:"t/",fineSchedule:"v/",schedule:"w/",timeout:"y/"},Fi=(e,t=7)=>Ct(0,Rt(e)).toString(36).padStart(t,"0"),Ui=(e,t)=>e+Fi(t),Wi=e=>Di.log+Fi(e),
Bi=e=>ji+Fi(e),Ii=e=>parseInt(e.slice(-7),36),Li=e=>parseInt(e.slice(2,13),36),Ji=e=>`${Mi}${e}/`,_i=e=>Mi+e.slice(13),Pi=e=>e.split("/")[1],Gi={group(e,t){return`g${e}/${t}`},schedule(e){
return`s${e}`},successors(e){return`a${e}`},quota(e){return`q${e}`},room:"r"},zi=e=>"p/"+Jt(e),Zi={id:Ei,unique:"u/"},Xi=(e,t)=>Zi[e]+Jt(t),Hi=e=>e.slice(-9),Ki=e=>_t(e.slice(2,-9)),
Yi=e=>{if(e.kind===G)return Di.log;let t=Ql(e);return(null==t?Gt:t.as)===U?Di.failed:t?e.kind!==P&&e.keptFor?Di.kept:Di.history:{job:Di.pending,batch:Di.batches,schedule:Di.schedules}[e.kind]},
Qi=e=>Ui(e.kind===G?Wi(e.job):Yi(e),e.seq),Vi=e=>e===Gt?"":e<0?`!${Fi(78364164095+e)}`:Fi(e),es=e=>{var t;let r=e.attempt.rescued?0:1000000001-(null!=(t=e.policy.priority)?t:0);return`${e.queue}/${Fi(r,
6)}`},ts=(e,t)=>e+Fi(t,11),rs=e=>{let{status:t}=e;if(t.type===z)return Mi+es(e)+Vi(t.place);if(t.type!==J)return ts(Oi.delayed,e.runAt)+es(e);let{on:r}=t;return r.type===Z?zi(Gi.quota(si(e).run)):"room"===r.type?zi(Gi.room):r.type===X&&r.until?ts(Oi.timeout,
r.until):Gt},ns={Q:"+",lasting:b},ls=e=>{var t;if(e.kind!==W)return ns.lasting;let{origin:r,data:n,result:l,summary:i}=e;return r.batch||r.parent||(null==(t=r.subject)?Gt:t.kind)===W?"":Ti(e).length>0||Jt([n,
l,i]).length>1500?ns.Q:ns.lasting},is=e=>e.slice(13,-7),ss=e=>{if(!e||e.kind===G)return[];let t=Qi(e),r=(e=>{var t,r;let n=Ql(e);if(n){let t=Yi(e);if(t===Di.kept&&e.kind===W)return[];
let r=t===Di.kept?xi:Ci;return[ts(n.as===U?Oi.failed:r,n.at)+ls(e)]}if(e.kind===_)return[];if(e.kind===P){let r=e.fine?Oi.fineSchedule:Oi.schedule;return"active"!==e.status.type||e.isBusy?[]:[ts(r,
null!=(t=e.nextAt)?t:0)]}let{names:l=[],place:i}=null!=(r=e.lines)?r:{};return[rs(e),...l.map(e=>zi(e)+Vi(i))]})(e).filter(e=>e!==Gt).map(e=>e+t.slice(2));return e.id!==Gt&&r.push(Xi(H,
e.id)+t),e.kind!==P&&e.unique&&!Ql(e)&&r.push(Xi("unique",e.unique)+t),r},os=1e4,as=(e={},t,r)=>{if(typeof e===s)return e;let{initial:n=os,max:l=Ct(Cr,n)}=e,i=Mt(l,n*2**Mt(t-1,60)),
o=Mt(l,1.1*i);return Ft(o/(1+.1*r))},us=e=>e.map((t,r)=>{var n;return t-(null!=(n=e[r-1])?n:0)}),hs=e=>{let t=0;return e.map(e=>t+=e)},fs=({leases:e},t)=>e.filter(e=>e.queue===t),ds=({
gaps:e})=>hs(e),cs=({leases:e})=>new Map(e.flatMap(e=>ds(e).map(t=>[t,e]))),ps=({leases:e},t)=>e.some(e=>ds(e).includes(t)),ws=e=>e.reduce((e,{gaps:t,cancelled:r=0})=>e+t.length-r,
0),ms=(e,t)=>{var r;return null!=(r=null==t?Gt:t.inFlight)?r:ds(e).slice(0,e.slots)},ys=(e,t,r)=>e.filter(([e])=>e>=r-t),gs=(e,t,r,n)=>{var l,i;let s=e=>Ot(e*t.buckets/t.span),o=ys(e,
t.span,r),a=o.find(([e])=>s(e)===s(r)),u=[Ct(r,null!=(l=null==a?Gt:a[0])?l:r),n+(null!=(i=null==a?Gt:a[1])?i:0)];return[...o.filter(e=>e!==a),u].sort(([e],[t])=>e-t)},vs=(e,t,r)=>ys(e,
t,r).reduce((e,[,t])=>e+t,0),bs=(e,t,r,n)=>{let l=vs(e,t,n),i=n;for(let[s,o]of ys(e,t,n)){if(l<r)break;l-=o,i=s+t+1}return i},$s=6*Er,ks=30*Er,As=$s-15e3,Ts=1e4,Ss=100,Ds=20,qs=2*Er,
js=30*Mr,Ns=2*Er,xs=50,Es=(e,t)=>{let{run:r}=si(t);return e.find(e=>e.run===r)},Cs=(e,t)=>Ft(e===Gt?t:.8*e+.2*t),Ms=(e,t,r)=>{var n,l,i;let{ran:s={elapsed:0,stretch:0,yields:Gt,shared:Gt},
outcome:o}=r,a=Es(e,t),u={...a,run:si(t).run,yields:null!=(n=s.yields)?n:null==a?Gt:a.yields};for(let e of["busy","load"]){if(!s.shared)break;let[t,r]=[null==a?Gt:a[e],s.shared[e]],
n=o.type===K||(null==a?Gt:a.usual)===Gt;u[e]=n?Ct(null!=t?t:0,r):Cs(t,r)}return o.type!==K&&(u.usual=Cs(null==a?Gt:a.usual,null!=(i=null==(l=s.shared)?Gt:l.cost)?i:s.elapsed),([Y,Q,
V].includes(o.type)||u.longest!==Gt)&&(u=((e,t,r)=>{var n,l;let{longest:i=0,longestAt:s=0,since:o,memory:a=xs}=e;if(t>i||r-s>js){let n=Ct(t,Rt(i/2));return{...e,longest:n,longestAt:r,
since:Gt}}if(i<Ns||t>i/2)return{...e,since:Gt};let u={runs:(null!=(n=null==o?Gt:o.runs)?n:0)+1,longest:Ct(null!=(l=null==o?Gt:o.longest)?l:0,t)};return u.runs<a?{...e,since:u}:{...e,
longest:u.longest,longestAt:r,since:Gt,memory:2*a}})(u,s.stretch,r.at))),[u,...e.filter(e=>e!==a)].slice(0,30)},Rs=e=>{if((null==e?Gt:e.busy)===Gt)return 1;let{busy:t,load:r=0,longest:n}=e,
l=Mt(n===Gt?20:Ss,3e4/t,Ct(qs,null!=n?n:0)/r);return Ct(1,l-l%(l>Ds?Ds:1))},Os=(e,t)=>{if((null==t?Gt:t.usual)===Gt)return;let r=!e.policy.idempotent&&t.busy===Gt;return t.usual+(r?60:0)},
Fs=e=>e+Mt(e/2,3e4)+xr,Us=(e,t,r)=>{var n;if((null==e?Gt:e.busy)===Gt)return Fs(t);let l=Rt((r+(null!=(n=e.load)?n:0))/Ct(1,t));return Ct(Fs(Ct(1,l)*t),65e3)},Ws=(e,t)=>t.reduce((t,
r)=>{var n,l;return t+(null!=(l=null==(n=Es(e,r))?Gt:n.load)?l:0)},0),Bs=15e3,Is=20*Er,Ls=(e,{per:t},r,n)=>gs(e,{span:t,buckets:40},r,n),Js=(e,t,r,n)=>{var l,i;let s=null==(l=t.queues.get(e.name))?Gt:l.rateLimit;
s&&n>0&&(e.starts=Ls(null!=(i=e.starts)?i:[],s,r,n))},_s=(e,t,r)=>{var n,l;let i=fs(e,t).map(({slots:e})=>e),s=i.reduce((e,t)=>e-t,null!=(l=null==(n=r.queues.get(t))?Gt:n.concurrency)?l:0);
return i.some(e=>e>=Ds&&e>4*s)?0:s},Ps=(e,t,r)=>{var n;let l=null==(n=r.queues.get(t))?Gt:n.rateLimit,i=fs(e,t).reduce((e,t)=>e+t.starts,0);return l&&{count:Ct(0,l.count-i),per:l.per}},
Gs=(e,t,r,n=0)=>{var l;return t?Ct(0,t.count-vs(null!=(l=e.starts)?l:[],t.per,r+n))+t.count*Ot(n/t.per):1/0},zs=(e,t,r)=>{var n,l;let i=t.queues.get(e.name);if(!i)return 1/0;let s=0===e.suspended.length?i.rateLimit:Gt,
o=s?bs(null!=(n=e.starts)?n:[],s.per,s.count,r):r;return Ct(o,null!=(l=e.heldUntil)?l:r)},Zs=(e,t)=>vs(e.runtime,ci.span,t),Xs=({leases:e},t)=>e.reduce((e,r)=>e+Ct(Ts,r.expected,t-r.claimedAt),
0),Hs=(e,{count:t,per:r},n)=>Mt(r,Bs)<=2500*t||Zs(e,n)<Is,Ks=(e,{dailyRuntime:t},r)=>{var n;if(t===Gt)return r;let l=25e3+Ct(0,(null!=(n=e.runtimeNeeded)?n:0)-.05*t),i=Ct(t-l,t/2)-Xs(e,
r);return i>0?bs(e.runtime,ci.span,i,r):r+Er},Ys=e=>e.paused?[]:e.queues.filter(e=>!e.paused),Qs=(e,t,r)=>e.filter(({waiting:e})=>e>0).map(e=>zs(e,t,r)),Vs=e=>{var t;if(e.paused)return;
let{delayed:r,timeout:n,schedule:l,fineSchedule:i}=e.timers,s=t=>Ys(e).some(e=>e[t]>0),o=(null!=(t=e.quotaHolds)?t:[]).map(({until:e,check:t})=>{var r;return Mt(e,null!=(r=null==t?Gt:t.at)?r:e)});
return eo([s(L)?r:Gt,...s(J)?[n,...o,e.lackingRoom?1/0:Gt]:[],l,i])},eo=e=>{let t=e.filter(e=>e!==Gt);return t.length>0?Mt(...t):Gt},to={type:ee,timeout:!0,message:"Its execution ended twice before the job did. Work longer than 6 minutes must be a generator."},
ro=(e,t,r)=>{var n,l,i,s;switch(t.type){case te:return t.isBehind?lo(e,{type:re}):no(e,r,t.place);case"ran":{let l=t.advance?ao(e,t.advance):e;return uo(l,t.outcome,{at:t.at,now:r,
random:null!=(n=t.random)?n:0})}case"block":return lo(e,t.on);case ne:return no(e,r,t.place);case"joinLine":return{...e,lines:{...e.lines,names:[...null!=(i=null==(l=e.lines)?Gt:l.names)?i:[],
t.name]}};case"beginLog":return{...e,checkpoint:{...e.checkpoint,hasLog:!0}};case le:{let t={...e,runAt:Mt(e.runAt,r)};return e.status.type===J?t:no(t,r,-1)}case ie:return io(e,se,
null!=(s=t.at)?s:r);case"reopen":{let n=e.lines&&{names:e.lines.names,place:t.place},l={...e,...t.content,lines:n,attempt:{},runAt:r,dueAt:Gt};return t.isBehind?lo(l,{type:re}):no(l,
r)}case"trimErrors":return mo(e)}},no=(e,t,r)=>({...e,status:e.runAt>t?{type:B}:{type:z,place:r}}),lo=(e,t)=>({...e,status:{type:J,on:t}}),io=(e,t,r)=>({...e,status:{type:F,as:t,at:r},
attempt:{earlier:e.attempt.earlier}}),so=(e,t,r)=>no({...e,dueAt:ui(e),runAt:t},r),oo=(e,t={})=>{let{earlier:r,failures:n,quotaAt:l,room:i}=e.attempt;return{...e,attempt:{earlier:r,
failures:n,quotaAt:l,room:i,...t}}},ao=(e,{startedAt:t,cursor:r,moved:n,progress:l,children:i,hasLog:s})=>{var o,a;let u={...e.checkpoint};r&&([u.cursor,u.firstYield]=[r.value,r.firstYield]),
l&&(u.progress=l),i&&(u.children=(null!=(o=u.children)?o:0)+i),s&&(u.hasLog=!0);let{earlier:h,failures:f,suspended:d,elapsed:c}=e.attempt,p=n?{earlier:h,suspended:d,elapsed:c,failures:n===oe?Gt:f}:e.attempt;
return{...e,checkpoint:u,attempt:p,startedAt:null!=(a=e.startedAt)?a:t}},uo=(e,t,r)=>{var n;let{at:l,now:i}=r;switch(t.type){case Y:return wo(e,t,r);case K:return t.error?co(e,t.error,
l):e;case Q:return{...e,attempt:{...e.attempt,suspended:!0,elapsed:t.elapsed}};case ae:{let r=t.reason===Gt?Gt:e.attempt.quotaAt;return so(oo(e,{delayedBy:t.reason,quotaAt:r}),l+t.ms,
i)}case V:{let{what:r}=t,{expiresAfter:n}=e.policy,l=eo([t.until,n&&ui(e)+n+1]),s=oo(e);return r===Gt?so(s,null!=l?l:i,i):lo(s,{type:X,what:r,until:l})}case ue:{let r=Ct(t.bytes,Rt(1.5*(null!=(n=e.attempt.room)?n:0)));
return lo(oo(e,{room:r}),{type:"room",bytes:r})}case Z:return fo(e,t.error,r);case he:return io(e,se,l);case fe:{let{unwritten:r,reason:n}=t,s=!!r||e.attempt.suspended;return so(oo(e,
{unwritten:r,delayedBy:n,suspended:s}),l+t.ms,i)}case"died":return e.attempt.unwritten?e:e.attempt.rescued?po(e,to,r):{...e,attempt:{...e.attempt,rescued:!0}};case ee:return po(e,t,
r)}},ho=(e,t,r)=>{if(t.type===Y)return;let n=ro(e,{type:"ran",outcome:t,at:0,advance:{moved:r}},0),l=fi(e,n);if(!l)return;let{message:i,stack:s,timeout:o}=l;return{type:ee,message:i,
stack:s,timeout:o,final:Ql(n)&&!0}},fo=(e,t,r)=>{let{quotaAt:n}=e.attempt;if(n===Gt||e.policy.idempotent&&r.at<=n+Mr){let l=oo(e,{quotaAt:null!=n?n:r.at,delayedBy:t.message});return lo(l,
{type:Z})}let l=`${t.message} The job met this quota again after waiting for it to come back. Divide the work into smaller jobs, or into the steps of a generator or a workflow.`;return po(e,
{...t,message:l},r)},co=(e,t,r)=>{let{attempt:n=ai(e),message:l,stack:i,timeout:s}=t,o={attempt:n,at:r,message:l,stack:i,timeout:s};return{...e,errors:[...e.errors,o].slice(-5)}},po=(e,
t,{at:r,now:n,random:l})=>{var i,s;let o=(null!=(i=e.attempt.failures)?i:0)+1,a=co(e,t,r),u=t.final||o>(null!=(s=e.policy.retries)?s:0),h=as(e.policy.backoff,o,l),f=u?io(a,U,r):so({
...a,attempt:{earlier:ai(e),failures:o}},r+h,n);return t.trimmed?mo(f):f},wo=(e,{result:t,resultLost:r},{at:n,now:l})=>{let{step:i=0,progress:s,children:o,hasLog:a}=e.checkpoint;if(oi(e)){
let l={step:e.checkpoint.step,progress:s&&{...s,percent:100},hasLog:a};return io({...e,checkpoint:l,input:Gt,result:t,resultLost:r},de,n)}let u={...e,checkpoint:{step:i+1,children:o,
hasLog:a},attempt:{},data:t,input:Gt},{delay:h,name:f,run:d}=si(u);return u.checkpoint.progress={percent:0,step:null!=f?f:d},h?so(u,n+h,l):u},mo=e=>{var t,r;let n=e.errors.slice(-1).map(e=>{
let t=yr(e.message.replace(/\S{24,}|\S*\d\S*/g,yo),80);return{...e,message:t,trimmed:!0}});return{...e,errors:n,startedAt:null!=(r=null==(t=Ql(e))?Gt:t.at)?r:e.startedAt}},yo=e=>/^\W?[45]\d\d\W?$/.test(e)?e:"\u2026",
go=e=>{let t;for(let r of Bt(e))e[r]!==Gt&&((null!=t?t:t={})[r]=e[r]);return t},vo=e=>{var t,r;if(e.kind!==W)return{...e,seq:Gt};let{status:n,startedAt:l,createdAt:i}=e,s=n.type===B||n.type===z&&!n.place,
o=go({...e,kind:Gt,seq:Gt,queue:e.queue===lr?Gt:e.queue,status:s?Gt:n,runAt:e.runAt===i?Gt:e.runAt,startedAt:Gt,policy:go(e.policy),attempt:go(e.attempt),checkpoint:go(e.checkpoint),
origin:go(e.origin),errors:e.errors.length>0?e.errors:Gt});return l!==Gt&&(o.took=(null!=(r=null==(t=Ql(e))?Gt:t.at)?r:i)-l),o},bo=(e,t,r)=>{var n,l;if(e.kind)return{...e,seq:t};let{
took:i}=e,s=ri(t,e);return i!==Gt&&(s.startedAt=(null!=(l=null==(n=Ql(s))?Gt:n.at)?l:s.createdAt)-i),((e,t)=>e.status.type===B&&e.runAt<=t?no(e,t):e)(s,r)},$o=e=>Number.isInteger(e)&&Number.isSafeInteger(2*e),
ko=e=>{if(e.length<8||!e.every($o))return e;let t=us(e),r=e=>e.slice(1).reduce((e,t)=>e+Ut(t),0);return 10*r(t)<r(e)?{gaps:t}:e},Ao=e=>Pt(e)?e:hs(e.gaps),To=e=>{let t=new Map;return r=>{
var n;return null!=(n=t.get(r))?n:t.set(r,e(r)).get(r)}},So=To(Jt),Do=To(e=>e),qo=(e,t)=>{let r=Pt(e);if(typeof e!==n||null===e||r&&e.length>64)return t.push(e),"0";if(r)return`[${e.map(e=>qo(e,
t)).join()}]`;let l="";for(let r of Bt(e)){let n=e[r];n!==Gt&&(l+=`${l&&","}${So(r)}:${qo(n,t)}`)}return`{${l}}`},jo=e=>{let t=[];return{shape:Do(qo(e,t)),leaves:t.slice()}},No=(e,
t)=>{if(0===e)return t.pop();let r=e;for(let e of Bt(r))r[e]=No(r[e],t);return r},xo=e=>{let t=new Map,r=[],n=e.map(({shape:e,leaves:n})=>{let l=t.get(e);l===Gt&&t.set(e,l=r.push(n.map(()=>[]))-1);
let i=r[l];for(let e=0;e<n.length;e++)i[e].push(n[e]);return l});return{shapes:[...t.keys()].map(e=>_t(e)),shapeOf:n,columns:r.map(e=>e.map(ko))}},Eo=class{constructor(e,t){this.key=e,
this.V=t,this.ee=Gt,this.te=0}get value(){var e;return null!=(e=this.ee)?e:this.ee=(({shape:e,leaves:t})=>No(_t(e),t.slice().reverse()))(this.V)}get re(){return this.te||(this.te=(({
shape:e,leaves:t})=>e.length+(t.length&&Jt(t).length-2*t.length-1))(this.V)+6)}},Co=(e,t)=>new Eo(e,jo(t)),Mo=e=>e.sort((e,t)=>e.key<t.key?-1:1),Ro="#".charCodeAt(0),Oo=e=>{let{min:t}=Math,
r="";return{keys:e.map(({key:e})=>{let n=0,l=t(90,e.length,r.length);for(;n<l&&e.charCodeAt(n)===r.charCodeAt(n);)n++;return r=e,String.fromCharCode(Ro+n)+e.slice(n)}),...xo(e.map(({
V:e})=>e))}},Fo=e=>Jt(Oo(e)),Uo=e=>{let t=(({shapes:e,shapeOf:t,columns:r})=>{let n=e.map(e=>Jt(e)),l=r.map(e=>e.map(Ao)),i=e.map(()=>0);return t.map(e=>{var t;let r=i[e]++,s=null!=(t=l[e])?t:[];
return{shape:n[e],leaves:s.map(e=>e[r])}})})(e),r="";return e.keys.map((e,n)=>(r=r.slice(0,e.charCodeAt(0)-Ro)+e.slice(1),new Eo(r,t[n])))},Wo=e=>e.reduce((e,{re:t})=>e+t,0),Bo=(e,
t)=>{var r,n;let l=Wo(e),i=Rt(l/t(l));if(1===i)return[e];let s=l/i,o=[],a=0;for(let t of e)(null!=(n=o[r=Ot((a+t.re/2)/s)])?n:o[r]=[]).push(t),a+=t.re;return o.filter(Boolean)},Io=(e,
t)=>{let r=Wo(e),n=Pl(Fo(e),ce),l=Ct(n.length/Zl,r/122880),i=null!=t?t:l>5?3:1;if(l<=i||1===e.length)return[{entries:e,text:n,raw:r}];let s=Ct(2,l/i/.88);return Bo(e,e=>e/s).flatMap(e=>Io(e,
i))},Lo=e=>({entries:e,text:Pl(Fo(e),M),raw:Wo(e)}),Jo=["e/","k/"],_o=({state:e,finishedAt:t=0})=>e===pe?Gt:{type:F,as:e,at:t},Po=({seq:e,schedule:t,after:r,successor:n})=>{if(t)return{
names:[Gi.schedule(t.seq)]};let l=[r,n&&e].filter(e=>e!==Gt);return l.length>0?{names:l.map(Gi.successors)}:Gt},Go=(e,t)=>e.kind===W?((e,t)=>{var r,n;let{failures:l=0,error:i,rescued:s,
suspended:o,elapsed:a,subject:u}=e,h=_o(e),f=(null==h?Gt:h.as)===U,d=Mt(null!=(r=e.dueAt)?r:e.runAt,t),c=l+Number(f),p={attempt:c,at:null!=(n=null==h?Gt:h.at)?n:d,message:null!=i?i:"",
timeout:e.timedOut};return ri(e.seq,{id:e.id,unique:e.unique,steps:e.steps,queue:e.queue,policy:e.policy,data:e.data,input:e.input,result:e.result,status:null!=h?h:e.after?{type:J,
on:{type:re}}:{type:B},createdAt:d,runAt:e.runAt,dueAt:e.dueAt,lines:Po(e),attempt:{earlier:e.failures,failures:h?Gt:e.failures,rescued:s,suspended:o,elapsed:a,delayedBy:0===c?i:Gt},
checkpoint:{step:e.step,cursor:e.cursor,firstYield:e.firstYield,progress:e.progress,children:e.children},origin:{batch:e.batch,schedule:e.schedule,subject:u&&Go(u,t)},errors:c>0&&i!==Gt?[p]:[]})})(e,
t):((e,t)=>{var r;let{kind:n,seq:l,id:i,name:s,queue:o,unique:a,runAt:u,startedAt:h,counts:f,open:d,onComplete:c}=e;return{kind:n,seq:l,id:i,name:s,queue:o,unique:a,runAt:u,startedAt:h,
counts:f,open:d,onComplete:c,status:null!=(r=_o(e))?r:{type:we},createdAt:Mt(u,t)}})(e,t),zo=(e,t)=>e.filter(([e])=>!Jo.includes(e.slice(0,2))).map(e=>{let[r,n,...l]=e,i={...n,seq:Ii(r)};
if(![W,_,P].includes(i.kind))return e;let s=i.kind===P?(({state:e,current:t,finishedAt:r=0,...n})=>{let l=n.fingerprint?me:se,i=e===me?{type:F,as:l,at:r}:{type:e};return{...n,status:i,
isBusy:t!==Gt||Gt}})(i):Go(i,t);return[r,vo(s),...l]}),Zo=5e5,Xo=39e4,Ho=45e4,Ko=class extends fr{constructor(e,t,r){let n=Ct(0,Ot(t/1024));super(ge,`The property store is too full: this needs ${vr(e)} and ${n} KB is free.`),
this.ne=e,this.free=t,this.le=r}},Yo={properties:0,files:0,raw:0},Qo=(e,t,r=1)=>({properties:e.properties+r*Hl(t),files:e.files+(t.file?r*t.bytes:0),raw:e.raw+r*t.raw}),Vo=class{constructor(){
this.ie=0}get se(){return Zo-Ct(5e4,this.ie)}get oe(){return Ot(this.se*Xo/Ho)}get ae(){return Ot(41e4*this.se/Ho)}ue(e){return this.oe*(e>17760?.6:.9)}get he(){return this.ie>5e4}},
ea=(e,t)=>{let r=0,n=e.length;for(;r<n;){let l=r+n>>>1;t(e[l])?r=l+1:n=l}return r},ta=(e,t)=>ea(e,e=>e.key<t),ra=(e,t)=>{let r=e[ta(e,t)];return(null==r?Gt:r.key)===t?r:Gt},na=class{
constructor(e,t,r){this.pages=e,this.load=r,this.buffer=new Map(t.map(e=>[e[0],e]))}fe(e){return Ct(0,ea(this.pages,t=>t.first<=e)-1)}get(e){var t,r;let n=this.buffer.get(e);return n?null!=(t=n[1])?t:Gt:null==(r=ra(this.de(this.fe(e)),
e))?Gt:r.value}insert(e,t){this.buffer.set(e,this.buffer.has(e)?[e,t]:[e,t,1])}update(e,t){var r;this.buffer.set(e,(null==(r=this.buffer.get(e))?Gt:r[2])?[e,t,1]:[e,t])}remove(e){var t;
(null==(t=this.buffer.get(e))?Gt:t[2])?this.buffer.delete(e):this.buffer.set(e,[e,null])}*keys(e,{from:t=e,reverse:r=!1,count:n}={}){let l=`${e}\uffff`,{buffer:i}=this,s=e=>{var t,
r;return null!==(null!=(r=null==(t=i.get(e))?Gt:t[1])?r:null)},o=[...i.keys()].filter(e=>e>=t&&e<l&&s(e)).sort();if(n!==Gt&&o.length>=n){for(let e of r?o.reverse():o)s(e)&&(yield e);
return}let a=this.fe(t),u=this.fe(l);for(let e=0;e<=u-a;e++){let n=r?u-e:a+e,h=this.de(n),f=h.slice(ta(h,t),ta(h,l)),d=o.slice(ea(o,e=>this.fe(e)<n),ea(o,e=>this.fe(e)<=n)).filter(e=>!ra(h,
e)),c=d.length>0?Mo(f.concat(d.map(e=>({key:e})))):f;for(let e of r?c.reverse():c)(i.has(e.key)?s(e.key):e instanceof Eo)&&(yield e.key)}}de(e){let t=this.pages[e];return t?this.load(t):[]}},
la={properties:8192,overflow:32768},ia=class{constructor(e,t,r,n,l,i){this.ce=e,this.pe=t,this.we=r,this.space=n,this.me=l,this.ye=new Map,this.dropped=[],this.ge=0,this.ve=!1,this.be=new Map,
this.$e=new na(e.pages,e.buffer,e=>this.ke(e)),this.Ae=this.usage().properties+(i?Hl(i):0),i&&this.dropped.push(i)}usage(){return((e,t)=>{let r={...t,properties:t.properties+9080};
return e.reduce((e,t)=>Qo(e,t),r)})(this.$e.pages,this.ce.attached)}Te(e){return this.Ae+this.ge+e<=this.space.se}Se(e){if(!this.we.folder)return!1;let t=this.usage().properties+e;
return!this.Te(e)||t>this.space.ue(e)}De(e,t,r){let n=this.ce.nextBlobId++,l=r?((e,t)=>`${Kl(e)}${t}-${Date.now()}`)(this.ce.tag,n):Gt;return{ref:{id:n,bytes:ol(e),raw:t,file:l},text:e}}add(e){
this.ye.set(e.ref.id,e),this.ge+=Hl(e.ref)}qe(e){this.ye.delete(e.id)?this.ge-=Hl(e):this.dropped.push(e)}je(e){if(e===Gt)return;let t=Jt(e);if(t.length<=la[this.we.folder?"overflow":"properties"])return{
value:e};let r=this.we.folder&&t.length>sl?Gt:Pl(t,ce),n=r&&!this.Se(r.length)?this.De(r,t.length,!1):this.De(Pl(t,M),t.length,!0);return this.be.set(n.ref.id,n),{blob:n.ref}}valueOf(e){
if(!e||ve in e)return null==e?Gt:e.value;let t=this.be.get(e.blob.id);return(t?zl(t.text,"New data"):this.Ne(e.blob)).value}xe(e,t){var r,n;let l=Bi(e.id),i=null!=(n=null==(r=this.$e.get(l))?Gt:r.holders)?n:0,
s={blob:e,holders:i+t};if(i>0&&s.holders>0)return this.$e.update(l,s);if(this.ce.attached=Qo(this.ce.attached,e,t),t<0)return this.$e.remove(l),this.qe(e);this.$e.insert(l,s);let o=this.be.get(e.id),
a=this.dropped.findIndex(({id:t})=>t===e.id);o?this.add(o):a>=0&&this.dropped.splice(a,1)}Ee(){var e,t;let r=this.we.H().id();if((null!=(t=(e=this.ce).folder)?t:e.folder=r)!==r)throw new fr(O,
`Jobs lie in the overflow folder ${this.ce.folder}, but "overflow" now gives ${r}. They are kept. Go back to the first folder until they have finished.`)}Ne(e){return e.file&&this.Ee(),
this.we.I(e)}ke(e){var t,r;let n=this.me.get(e.id);if(n)return n;null==(t=this.Ce)||t.call(this,e);let{value:l,format:i}=this.Ne(e),s=Uo(l),o=i<Jl?((e,t)=>{let r=e.map(({key:e,value:t})=>[e,
t]);return zo(r,t).map(([e,t])=>Co(e,t))})(s,null!=(r=this.ce.migratedAt)?r:Date.now()):s;return this.me.set(e.id,o),o}},sa=e=>({tag:e,nextBlobId:1,pages:[],buffer:[],attached:Yo,state:{
nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],
throughput:[],wake:{}}}),oa=({buffer:e,...t})=>{if(Pt(e))return{...t,buffer:e};let r=Uo(e).map(({key:e,value:t})=>[e,...t]);return{...t,buffer:r}},aa=({value:e,format:t})=>t<Jl?(e=>{
let{queues:t,leases:r,wake:n,pass:l,...i}=e.state;delete i.shelves;let s={...i,queues:t.map(({caution:e,...t})=>({...t,blocked:0,crashIsolation:e})),leases:r.map(({marked:e,settled:t,
...r})=>({...r,slots:1,expected:0,hasCheckpoints:e,saved:t})),retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},wake:{...n,extras:Gt},ownerToken:l};
return{...e,state:s,buffer:zo(e.buffer,s.clock),triggerNote:n.handler||l?{theirs:[]}:Gt,migratedAt:s.clock,migrating:ye}})(e):oa(e),ua=class{constructor(e,t){this.Me=e,this.G=`JobBroker:${Dl("Reading the script id",
()=>ScriptApp.getScriptId())}:`,this.Re=`${this.G}root`,this.Oe=`${this.G}marker`,this.space=new Vo,this.me=new Map,this.Fe={tag:"",nextBlobId:0},this.lock=new El(e.lock),this.we=new Yl(e.properties,
this.G,t)}open(){let e=this.get(this.Re),t=`The property "${this.Re}"`;if(null===e){if(null!==this.get(this.Oe))throw Gl(`${t} was deleted.`);return this.Ue(sa(Fl()),null)}let{value:r,
format:n}=zl(e,t);if(!("spill"in r))return this.Ue(aa({value:r,format:n}),e);let l=aa(this.we.I(r.spill));return null!=l.triggerNote||(l.triggerNote=r.triggerNote),this.Ue(l,e,r.spill)}Ue(e,
t,r){let n=e.tag===this.Fe.tag?this.Fe.nextBlobId:0,l=new Set(e.pages.map(({id:e})=>e));for(let e of this.me.keys())(e>=n||!l.has(e))&&this.me.delete(e);return this.We(e),new ia(e,
t,this.we,this.space,this.me,r)}We({tag:e,nextBlobId:t}){this.Fe={tag:e,nextBlobId:t}}get(e){return Dl(be,()=>this.Me.properties.getProperty(e))}getAll(){return Dl(be,()=>this.Me.properties.getProperties())}Be(){
let e={ours:0,others:0};for(let[t,r]of Wt(this.getAll()))e[t.startsWith(this.G)?"ours":"others"]+=ol(t+r);return e}keys(){return Dl("Listing pages",()=>this.Me.properties.getKeys())}Ie(e){
return this.Me.cache.get(this.G+e)}Le(e,t){var r;let n=()=>this.Me.cache.put(this.G+e,t,21600);return null!=(r=ql(()=>(n(),!0)))&&r}Je(e){ql(()=>this.Me.properties.setProperty(this.Oe,
e))}_e(e){try{Dl("Storing jobs",()=>this.Me.properties.setProperty(this.Re,e))}catch(t){let r=ql(()=>this.get(this.Re));if((null==r?Gt:r.trimEnd())===e.trimEnd())return;if(r!==Gt)throw t;
throw new fr($e,`${cr(t)} It is not known whether the change was stored. Enqueueing again with the same "id" is safe.`)}}},ha=e=>e.Pe.sharedStore?ke:Ae,fa=(e,t=ha(e))=>{var r,n;let{
sharedStore:l,overflow:i}=e.Pe;return null!=(n=(r=e.Ge)[t])?n:r[t]=new ua(t===ke&&l?l():{properties:PropertiesService.getUserProperties(),lock:LockService.getUserLock(),cache:CacheService.getUserCache()},
i&&new xl(i))},da=({Pe:e})=>e.overflow?5242880:sl,ca=({ze:e,Ze:t},r)=>{let n=e.get(r);return n?{run:n.run,owner:Gt}:$l(t,r)},pa=({Pe:e})=>{var t;return null!=(t=e.timeZone)?t:(()=>{
let e=Dl("Reading the time zone",()=>Session.getScriptTimeZone());return"Etc/GMT+12"===e?Gt:e})()},wa=e=>{let t=pa(e);if(t)return t;throw new fr(O,"Google does not tell the library your script's time zone. Give it at the top level of the script: JobBroker.configure({ timeZone: Session.getScriptTimeZone() }).")},
ma=({Pe:e})=>{var t;return null!=(t=e.triggerFunction)?t:"jobEventHandler"},ya=e=>typeof(null==e?Gt:e.then)===r,ga=async(e,t)=>{for(let r=0;r<e&&!t();r++)await Promise.resolve()},va=/jbt\.(\d{1,15})\.([\w-]{1,1200})\.[\w-]{43}/,
ba=/jbt\.\d+\.[\w-]+\.[\w-]*/g,$a=e=>e.replace(ba,"[token]"),ka=({Pe:e},t,r,n=[])=>{if("none"===e.log||"info"===t&&e.log!==Te)return;let l=[`JobBroker: ${Aa(r)}`,...n.map(e=>`    ${Aa(e)}`)];
console[t]($a(l.join("\n")))},Aa=e=>e.replace(new RegExp("[\\s\\p{Cc}]+","gu"),t),Ta=(e,t,r,n)=>{var l;let i=null!=(l=e.Xe.get(t))?l:[];if(0===i.length&&e.Pe.log!==Te)return;let s=i.length>0?n():Gt,
o=r=>ka(e,ee,`A listener for "${t}" failed: ${cr(r)}`);return()=>{ka(e,"info",`${t} ${r}`.trim());let n=Date.now();for(let e of i)try{let t=e(s);ya(t)&&t.then(Gt,o)}catch(e){o(e)}e.He+=Date.now()-n}},
Sa=[Se,"ticker",De,"alarm"],Da=e=>{let{standing:t,backstop:r,predecessor:n,alarm:l,extras:i=[],ticker:s}=e;return[t,r,n,l,...i,s].filter(e=>e!==Gt)},qa=(e,t)=>{var r;let n=new Set([...null!=(r=e.retired)?r:[],
...t.filter(e=>e!==Gt)]);e.retired=n.size>0?[...n]:Gt},ja=e=>Da(e).map(({id:e})=>e),Na=(e,t,r)=>({kind:_,seq:e,id:t.id,name:or(t.spec),queue:t.spec.queue,unique:t.unique,status:{type:we},
createdAt:t.createdAt,runAt:t.runAt,counts:{total:0,succeeded:0,failed:0},open:0,onComplete:t.onComplete,items:t.items.length,keptFor:r?"parent":t.onComplete?qe:Gt,parent:r}),xa=({
counts:{total:e},open:t})=>0===t?100:100*Ct(0,e-t)/(e||1),Ea=({status:e,startedAt:t,runAt:r},n)=>e.type===F?e.as:t!==Gt?K:r>n?L:I,Ca={mode:"5-or-6-parts",sloppyRanges:!0,fixedTimeRule:"no-wildcard"},
Ma=new Map,Ra=e=>{var t;Ma.size>100&&Ma.clear();let r=null!=(t=Ma.get(e))?t:new on(e,Gt,Ca);return Ma.set(e,r),r},Oa=(e,t,r)=>{for(let n=t;;){let t=e.flatMap(e=>{var t,r;return null!=(r=null==(t=new hn(new Date(n),
0).U(e,Ca,!1))?Gt:t.getTime())?r:[]});if(0===t.length)return null;let l=Mt(...t),i=null==r?Gt:r(mn(l));if(i===Gt)return l;n=i-1}},Fa=(e,t,r,n)=>{var l;let i=e.map(Ra),s=e=>Oa(i,e,n);
if(!(null==(l=i[0])?Gt:l.isFixedTime))return Ua(s,t,r);for(let e=s(dn(r,t));null!==e;e=s(e)){let n=wn(e,t);if(n>r)return n}return null},Ua=(e,t,r)=>{for(let n=r;;){let r=cn(n+1,t),
l=e(n+r);if(null===l)return null;let i=l-r,s=Mt(i,n+Mr);if(cn(s,t)!==r)n=pn(n+1,s,t)-1;else{if(i===s)return i;n=Ct(s,i-Mr)}}},Wa=e=>Ba(Ra(e).second).length>1,Ba=e=>e.flatMap((e,t)=>e?t:[]),
Ia=e=>{let{hour:t,minute:r,second:n}=Ra(e),l=Ba(n),i=Ba(r),s=[];for(let e of Ba(t))for(let t of i)for(let r of l)s.push(e*Cr+t*Er+r*xr);return s},La=(e,t,r)=>{var n,l;let i=Ct(t,(null!=(n=e.begin)?n:-1/0)-1),
s=Ja(e,i,r);return null!==s&&s<=(null!=(l=e.end)?l:1/0)?s:null},Ja=(e,t,r)=>{let n=e.except&&(e=>t=>e.includes(t/Mr)?t+Mr:Gt)(e.except);if(e.kind!==Ce)return((e,t,r,n)=>{let l=e(r);
for(;null!==l;){let r=null==n?Gt:n(mn(dn(l,t)));if(r===Gt)break;l=e(Ct(l,wn(r,t)-1))}return l})(t=>_a(e,t,r),e.zone,t,n);let{patterns:l,repeat:i,begin:s,zone:o}=e;if(!i)return Fa(l,
o,t,n);let a=s===Gt?dn(r,o):mn(dn(s,o))-1,u=Oa(l.map(Ra),a);if(null===u)return null;let h=(({count:e,unit:t},r)=>{let n=t===y||t===m,l={day:1,week:7,month:1,year:12}[t],i=e=>{let t=new Date(e),
r=12*t.getUTCFullYear()+t.getUTCMonth();return Ot((n?r:e/Mr+3)/l)},s=i(r);return t=>{let r=i(t),o=s+Ct(0,Rt((r-s)/e))*e;if(o!==r)return n?Date.UTC(2e3,o*l-24e3):(o*l-3)*Mr}})(i,u);
return Fa(l,o,t,e=>{var t;return null!=(t=h(e))?t:null==n?Gt:n(e)})},_a=(e,t,r)=>{var n;if(e.kind===Me){let l=null!=(n=e.begin)?n:r+e.period;return l+Ct(0,Ot((t-l)/e.period)+1)*e.period}let l=e.kind===Re?e.at:r;
return l>t?l:null},Pa=(e,t)=>La(e,e.kind===Ce?t:t-1,t),Ga=e=>{let{begin:t,end:r,times:n,except:l}=e,i=t=>yn(dn(t,e.zone)).replace(/ 23:59:59$/,""),s=[za(e)];if(t!==Gt&&s.push(`from ${i(t)}`),
r!==Gt&&s.push(`until ${i(r)}`),n!==Gt&&s.push(gr(n,"time")),l){let e=l.map(e=>yn(e*Mr).slice(0,10));s.push(`except on ${e.length>3?gr(e.length,"date"):Qa(e)}`)}return s.join(d).replace(/^./,
e=>e.toUpperCase())},za=e=>{switch(e.kind){case Ce:return Za(e.patterns,e.repeat);case Me:return Va(e.period);case Re:return`once, at ${yn(dn(e.at,e.zone))}`;case Oe:return"once, when started"}},
Za=(e,t)=>{let r=Xa(Nr(e.flatMap(Ia)));if(!r)return`cron ${e.join("; ")}`;let n=jr(e.map(e=>Ha(Ra(e)))).join(" and ").replace(/(every month.*) and the last day of February$/,"$1 (in February, the last day)");
if(!t)return n||r.startsWith("at")?`${n||Fe} ${r}`:r;let l=n&&` on ${n.replace(/ of every month/g,"")}`;return`every ${gr(t.count,t.unit)}${l} ${r}`},Xa=e=>{let t=(e,t=11)=>Qa(e.map(e=>yn(e).slice(t))),
r=e.map((t,r)=>{var n;return t-(null!=(n=e[r-1])?n:e[e.length-1]-Mr)}),n=r.reduce((e,t)=>Mt(e,t)),l=r.filter(e=>e>n).length;if(e.length>4){if(0===l&&0===e[0])return Va(n);let i=e.filter(e=>e<Cr);
if(e.length===24*i.length&&i.length<=12&&e.every(e=>i.includes(e%Cr)))return`every hour at ${t(i,13)}`;if(l<=1){let i=l&&r.findIndex(e=>e>n),s=(i||e.length)-1;return`${Va(n)} from ${t([e[i]])} to ${t([e[s]])}`}}return e.length>60?Gt:`at ${t(e)}`},
Ha=e=>{let{dayOfWeek:t,starDOM:r,starDOW:n,useAndLogic:l}=e,i=e.month.every(Boolean)?"":Qa(Ya(e.month,e=>An[e])),s=e=>e.length>0?`the ${Qa(e)} of ${i||"every month"}`:"",o=Ya(e.day,
e=>eu(e+1));for(let t of Ba(e.nearestWeekdays))o.push(0===t?"first weekday":`weekday nearest the ${eu(t+1)}`);e.lastWeekday&&o.push("last weekday"),e.lastDayOfMonth&&o.push("last day");
let a=kn.flatMap((e,r)=>Tn.filter((e,n)=>63!==t[r]&&t[r]&1<<n).map(t=>`${t} ${e}`)),u=Ka([1,2,3,4,5,6,0].filter(e=>63===t[e]));if(r&&u===Fe&&!i)return"";let h=r?"":s(o);if(h&&n)return h;
let f=[u&&u+(i&&` in ${i}`),s(a)].filter(Boolean).join(" and ");return h?`${h}${l?", but only on":" and also"} ${f}`:f},Ka=e=>{let t=e.join("");return"12345"===t?"weekdays":"60"===t?"weekends":7===e.length?Fe:Qa(e.map(e=>`${kn[e]}s`))},
Ya=(e,t)=>Ba(e).flatMap(r=>{if(e[r-1])return[];let n=r;for(;e[n+1];)n++;return n-r>1?`${t(r)} to ${t(n)}`:jr([r,n]).map(t)}),Qa=e=>e.join(d).replace(/, ([^,]*)$/," and $1"),Va=e=>`every ${Br(e).replace(/^1 (\w+)$/,
"$1")}`,eu=e=>`${e}${["","st","nd","rd"][e>10&&e<14?0:e%10]||"th"}`,tu=10*Er,ru=30*Mr,nu=(e,t,r)=>({...e,status:{type:F,as:t,at:r},nextAt:Gt,isBusy:Gt}),lu=(e,t)=>{var r;let n=e.runs>=(null!=(r=e.rule.times)?r:1/0)?null:La(e.rule,
t,e.startedAt);return{...e,nextAt:null!=n?n:Gt}},iu=(e,t)=>{let{rule:r,startedAt:n,nextAt:l=t}=e,i=r.missed===Te?l:((e,t,r,n)=>{let l=t,i=r;for(let s=t;l<i;s=Ot((l+i)/2)){let t=La(e,
s,n);null!==t&&t<=r?l=t:i=s}return l})(r,l,t,n);return"skip"===r.missed&&t-i>tu?lu(e,i):lu({...e,runs:e.runs+1,lastAt:i,isBusy:!0},i)},su=(e,t)=>e.nextAt!==Gt&&e.nextAt<t&&"skip"===e.rule.missed?lu(e,
t):e,ou=class{constructor(e,t,r){this.$e=e,this.state=t,this.now=r}find(e,t){if(!this.state.reservations)return;let r=this.Ke(au(e)).find(e=>e[1]===t||0===e[1]);return r&&{owner:t,
until:r[0]*xr,holder:r[2]||Gt}}add(e,{owner:t,until:r,holder:n}){var l,i;let s=au(e),o=r-this.now>=Mr?Er:xr,a=Rt(r/o)*o/xr,u=this.state.reservations?this.Ke(s):[],h=!this.state.reservations||this.$e.get(s)===Gt;
this.$e[h?"insert":"update"](s,[...u,[a,null!=t?t:0,null!=n?n:0]]);let f=null!=(i=(l=this.state).reservations)?i:l.reservations={count:0,pruneAt:1/0};f.count+=Number(h),f.pruneAt=Mt(f.pruneAt,
a*xr)}remove(e){this.state.reservations&&this.$e.get(au(e))&&this.Ye(au(e))}Qe(){var e,t;return this.now>=(null!=(t=null==(e=this.state.reservations)?Gt:e.pruneAt)?t:1/0)}Ve(){let e=this.state.reservations;
if(!e)return;let[t,r,n]=[0,1/0,this.now];for(let l of this.$e.keys(Ri,{from:e.pruneFrom})){let i=Ct(...this.Ke(l).map(([e])=>e*xr));if(i>this.now)[r,n]=[Mt(r,i),Ct(n,i)];else{if(!(t++<400))return void(e.pruneFrom=l);
this.Ye(l)}}let l=Mt(Mr,Ct(Cr/4,(n-this.now)/8));e.pruneAt=Ct(e.pruneFrom||r===1/0?0:r,this.now+l),delete e.pruneFrom}et(){let e=[...this.$e.keys(Ri)].length;this.state.reservations=e>0?{
pruneAt:0,...this.state.reservations,count:e}:Gt}Ke(e){var t;return(null!=(t=this.$e.get(e))?t:[]).filter(([e])=>e*xr>this.now)}Ye(e){this.$e.remove(e),this.state.reservations&&--this.state.reservations.count<=0&&delete this.state.reservations}},
au=e=>Ri+Rl(e).slice(0,10),uu=e=>`id:${e}`,hu=e=>`schedule:${e}`,fu=function*({tt:e},t,r,n=t.seq){var l;let i=r===pe?t.open:t.counts.failed;if(0!==i)for(let s of e.scan(Di[r],{after:n}))if(s.kind===W&&(null==(l=s.origin.batch)?Gt:l.seq)===t.seq&&(yield s,
0===--i))return},du=(e,{policy:{group:t}})=>{var r,n;e.cancelled=(null!=(r=e.cancelled)?r:0)+1,t!==Gt&&(null!=(n=e.heldGroups)?n:e.heldGroups=[]).push(t)},cu=function*({tt:e,state:t,
now:r},n){let l=cs(t);for(let t of[...n].reverse()){let n=e.find(t,[Di.pending,Di.failed]);if(!n)continue;let i=l.get(t);i&&du(i,n),yield[n,{type:ie,at:r+Number(i!==Gt)}]}},pu=function*(e,
t){if(t.kind===W)return yield*cu(e,[t.seq]);if(t.kind===P)return yield[t,{type:ie}],yield*cu(e,[...e.tt.seqs(zi(Gi.schedule(t.seq)))]);let r=[...fu(e,t,ei(t)?U:pe)];yield[t,{type:ie,
at:e.now+2}],yield*cu(e,r.map(({seq:e})=>e))},wu=[Le,Je,_e,"call","map"],mu=({tt:e},t,r=15e4)=>e.rt(t).filter(({type:e})=>wu.includes(e)).sort((e,t)=>e.startedAt-t.startedAt).map(e=>(({
createdAt:e},t)=>{let{state:r,startedAt:n,finishedAt:l,error:i}=t,s=$a(t.name),o=l===Gt?null:l-n,a=n-e;return i&&r!==de?[s,r,a,o,i.message]:[s,r,a,o]})(t,e)).reverse().filter(e=>(r-=al(e)+1)>=0).reverse(),
yu=[Di.batches,Di.failed,Di.kept,Di.history],gu=({tt:e},{origin:t})=>t.batch&&e.find(t.batch.seq,yu),vu=e=>{var t;let{result:r,origin:n}=e,l=r&&"blob"in r&&r.blob.file;return{...e,
data:(i=e.data,i&&ve in i?i:Gt),input:Gt,result:l?Gt:r,resultLost:l?"It was too large for the history.":e.resultLost,origin:(null==(t=n.subject)?Gt:t.kind)===W?{...n,subject:vu(n.subject)}:n,
keptFor:Gt};var i},bu=function*({tt:e},t){for(let r of e.scan(Di.kept,{after:t.seq}))r.kind===W&&r.keptFor===t.seq&&(yield r)},$u=(e,t)=>{for(let r of[...bu(e,t)])e.tt.nt(vu(r))},ku=({
type:e})=>e===Pe||e===Ge,Au=({type:e,name:t,nth:r})=>`${e} ${r} ${t}`,Tu=({tt:e},{child:t})=>t===Gt?Gt:e.find(t,[Di.pending,...yu]),Su=function*({tt:e,now:t},r,n){var l;e.nt({...r,
...n,state:n.error?U:de,finishedAt:t});let i=e.lt(r.job);i&&(null==(l=ii(i))?Gt:l.type)===X&&(yield[i,{type:ne}])},Du=function*(e,t){let r=t.kind===W?t.origin.parent:t.parent,n=r&&e.tt.get(Wi(r.job),
r.entry);(null==n?Gt:n.state)!==we||Vl(t)||(yield*Su(e,n,(e=>{var t,r;let n=t=>({error:{name:ze,message:`${ki(e)} ${t}`}});if((null==(t=Ql(e))?Gt:t.as)===se)return n("was cancelled.");
if(e.kind===_){let{failed:t,total:r}=e.counts;return t>0?n(`failed for ${t} of ${r} items.`):{}}return ei(e)?n(`failed: ${null==(r=di(e))?Gt:r.message}`):e.resultLost?n(`gave a result that was not kept. ${e.resultLost}`):{
result:e.result}})(t)))},qu=function*(e,t){var r;let n=e.tt.rt(t).filter(e=>!(Vl(t)&&ku(e)));for(let t of n)e.tt.remove(t);let l=(null==(r=Ql(t))?Gt:r.as)===se;for(let t of n){let r=l&&t.state===we||"map"===t.type?Tu(e,
t):Gt;r&&l&&Vl(r)?yield*pu(e,r):(null==r?Gt:r.kind)===_&&r.keptFor&&(yield[r,{type:xe,keptFor:Gt}])}},ju=({it:e},t)=>t===Gt?null:new e.Ze.Date(t),Nu=({it:e,tt:t},r)=>hl(t.st.valueOf(r),
e.Ze),xu=({tt:e},t)=>`${ki(t)} (${e.ot(t.seq)})`,Eu=e=>t=>{try{return Nu(e,t)}catch(e){if(dr(e,R))return;throw e}},Cu=(e,t,r)=>{var n;let{subject:l}=t.origin;if(!l||t.data)return r(t.data);
if(l.kind===_)return r({value:{...l.counts}});if(li(l)===de)return r(l.result);let{message:i="",timeout:s=!1}=null!=(n=di(l))?n:{};return e.it.Ze.JSON.parse(Jt({error:i,timeout:s}))},
Mu=e=>{let t=ii(e);if(!t)return null;if(t.type===X)return t.what;if("room"===t.type)return`${vr(t.bytes)} of room in the store`;if(t.type===Z&&t.sheet)return"its sheet, which cannot be used";
if(t.type===Z)return`the daily quota that ${si(e).run} has used up`;let{group:r}=e.policy;return r!==Gt?`its turn in the group ${br(r)}`:e.origin.schedule?"an earlier run of its schedule":"the job that it follows"},
Ru=(e,t)=>t.errors.map(({attempt:t,at:r,message:n,stack:l})=>{let i=l&&e.tt.ht.ut(l);return{attempt:t,at:ju(e,r),message:n,stack:i?rr(i,n):null}}),Ou=(e,t)=>{var r;return(null!=(r=t.summary)?r:mu(e,
t,1/0)).map(([r,n,l,i,s])=>({name:r,state:n===we?I:n,startedAt:ju(e,t.createdAt+l),finishedAt:ju(e,null===i?Gt:t.createdAt+l+i),error:null!=s?s:null}))},Fu=(e,t,r)=>{var n,l,i;let{
tt:s,now:o}=e,a=Eu(e),u={id:s.Z(t),logId:s.ot(t.seq),name:ki(t),queue:t.queue,createdAt:ju(e,t.createdAt),runAt:ju(e,t.runAt),startedAt:ju(e,t.startedAt),finishedAt:ju(e,null==(n=Ql(t))?Gt:n.at)};
if(t.kind===_){let{counts:e}=t;return{...u,state:Ea(t,o),waitingFor:null,data:Gt,result:Gt,attempt:1,progress:{percent:Ot(xa(t))},error:e.failed>0?`${e.failed} of ${e.total} jobs failed.`:null,
timeout:!1,errors:[],steps:[],counts:{...e}}}let{checkpoint:h,origin:f,attempt:d}=t,c=di(t);return{...u,state:null!=r?r:li(t),waitingFor:Mu(t),data:Cu(e,t,a),result:a(t.result),attempt:ai(t),
progress:h.progress?{...h.progress}:null,error:null!=(i=null!=(l=d.delayedBy)?l:null==c?Gt:c.message)?i:null,timeout:!0===(null==c?Gt:c.timeout),errors:Ru(e,t),...!h.hasLog&&{steps:Ou(e,
t)},...f.batch&&{batch:s.Z(f.batch)},...f.schedule&&{schedule:f.schedule.id}}},Uu=(e,t)=>{let{id:r,queue:n,status:l,rule:i,runs:s}=t;return{id:r,name:ki(t),queue:n,state:l.type===F?me:l.type,
runs:s,data:Eu(e)(t.data),rule:Ga(i),timeZone:i.zone,nextRun:ju(e,t.nextAt),lastRun:ju(e,t.lastAt)}},Wu=(e,t,r,n)=>{let l=Ta(e.it,t,r,n);l&&e.ft(l)},Bu=(e,t,r)=>{Wu(e,t,xu(e,r),()=>Fu(e,
r))},Iu=(e,t,r)=>{Wu(e,t,e.tt.ot(r.seq),()=>Uu(e,r))},Lu=(e,t,r)=>{var n;null==(n=Ta(e.it,t,xu(e,r),()=>Fu(e,r,K)))||n()},Ju=({tt:e},{stack:t})=>tr(t&&e.ht.ut(t)),_u=e=>{var t,r;let{
group:n}=e.policy;if(n===Gt)return e;let l=[...null!=(r=null==(t=e.lines)?Gt:t.names)?r:[],Gi.group(e.queue,n)];return{...e,lines:{...e.lines,names:l}}},Pu=({tt:e},t)=>{var r,n;return(null!=(n=null==(r=t.lines)?Gt:r.names)?n:[]).some(r=>{
var n;return(null!=(n=e.dt(r))?n:t.seq)!==t.seq})},Gu=(e,t,r)=>{let n=_u(t);return[n,{type:te,isBehind:Pu(e,n),place:r}]},zu=function*({tt:e,now:t},r,n,l,i){var s,o;let a=null!=(s=l.open)?s:0,
u=r.open+a-n.backlog<=(null!=(o=n.scanAt)?o:-1);if(!i&&!u||e.lt(n.scanner))return void(yield[r,{type:je,change:l,rows:n}]);let h=e.nextSeq(),f={...n.spec,policy:{priority:sr,idempotent:!0,
retries:1}},d=ni(h,{spec:f,createdAt:t,runAt:Ct(t,r.runAt)},{origin:{batch:{seq:r.seq,id:r.id},role:Ze},attempt:{suspended:!0}});yield[r,{type:je,change:{...l,open:a+1},rows:{...n,
scanner:h}}],yield[d,{type:te,isBehind:!1}]},Zu=function*(t,r,n){var l;if(!r)return;let{tt:i,now:s}=t,o=typeof r===e?{steps:[{run:r}],queue:lr,policy:{}}:r,a={spec:{...o,policy:{...o.policy,
priority:null!=(l=o.policy.priority)?l:sr}},createdAt:s,runAt:s};yield Gu(t,ni(i.nextSeq(),a,{origin:{subject:n}}))},Xu=function*(e,r,n,l){if(l.type===te&&n.origin.role!==Ze&&Bu(e,
Xe,n),!r)return;let i=Vl(r)&&!Vl(n);i&&(yield*function*(e,r){let{state:n}=e,l=Ql(r);if(!l||l.as===se)return;let{onSuccess:i,onFailure:s}=r.policy;Bu(e,l.as,r),n.throughput=gs(n.throughput,
pi,l.at,1),yield*Zu(e,l.as===U?s:i,r);let o=r.errors[r.errors.length-1];if(l.as===de||!o||s)return;let a=yr(`${xu(e,r)} failed: ${o.message}`,250);bi(n,[a,...Ju(e,o).slice(0,3)].join(t))}(e,
n)),yield*function*(e,t,r){var n,l,i,s,o;let{tt:a}=e,u=Vl(t)&&null!=(l=null==(n=t.lines)?Gt:n.names)?l:[];if(1!==u.length||(null==(i=ii(t))?Gt:i.type)!==re)for(let t of u){if(Vl(r)&&(null==(s=r.lines)?Gt:s.names.includes(t)))continue;
let n=a.lt(a.dt(t));if(!n||(null==(o=ii(n))?Gt:o.type)!==re||Pu(e,n))continue;let l=n.policy.group===Gt?Gt:a.nextSeq();yield[n,{type:ne,place:l}]}}(e,r,n),yield*function*(e,t,r){(Vl(r)?r.checkpoint.step!==t.checkpoint.step:!ei(r))&&(yield*qu(e,
r))}(e,r,n),li(r)!==li(n)&&(Vl(n)||(yield*function*(e,t){let{subject:r}=t.origin,n=(null==r?Gt:r.kind)===_&&e.tt.find(r.seq,[Di.kept,Di.failed]);n&&n.keptFor&&"parent"!==n.keptFor&&(yield[n,
{type:xe,keptFor:ei(n)||ei(t)?Ee:Gt}])}(e,n)),i&&(yield*function*({tt:e},t){var r;let n=null==(r=t.origin.schedule)?Gt:r.seq,l=n===Gt?Gt:e.get(Di.schedules,n);if(!(null==l?Gt:l.isBusy)||e.dt(Gi.schedule(l.seq)))return;
let{as:i,at:s}=Ql(t);yield[l,{type:Ue,last:{as:i,at:s,took:t.startedAt&&s-t.startedAt}}]}(e,n),yield*Du(e,n)),yield*function*(e,t,r,n){let l=e=>Number(li(r)===e)-Number(li(t)===e),
i={open:Number(Vl(r))-Number(Vl(t)),succeeded:l(de),failed:l(U)},s=mi(e.state,r.queue);s.succeeded+=l(de),s.cancelled+=l(se);let o=Object.values(i).some(Boolean)&&gu(e,r);o&&o.rows?yield*((e,
t,r,n,l)=>{var i;let s=t.rows;if(!Vl(t)||!Ql(r))return[[t,{type:je,change:n}]];if(r.origin.role===Ze){let{open:e=0,failed:t=0}=n;n={failed:t,open:e-s.backlog,total:t-s.backlog},s={
...s,backlog:0,scanAt:Gt}}else l&&r.origin.role&&r.data&&(s={...s,cancelled:[...null!=(i=s.cancelled)?i:[],r.data]});return zu(e,t,s,n)})(e,o,r,i,n.type===ie):o&&(yield[o,{type:je,
change:i}])}(e,r,n,l))},Hu=(e,t,r)=>{let{tt:n,now:l}=e;if(t.kind===W){let i=ro(t,r,l),s=n.nt(((e,t)=>{if(Vl(t)||ei(t))return t;let{result:r,resultLost:n,checkpoint:l}=t,i=l.hasLog?{
...t,summary:mu(e,t),checkpoint:{...l,hasLog:Gt}}:t,s=(null!=r?r:n)?gu(e,t):Gt;return(null==s?Gt:s.keptFor)?{...vu(i),result:r,resultLost:n,keptFor:s.seq}:vu(i)})(e,i));return Ku(e,
Xu(e,s,i,r)),i}if(t.kind===_){let i=((e,t,r)=>{var n,l;switch(t.type){case je:return((e,t,r)=>{var n,l;let{total:i=0,succeeded:s=0,failed:o=0}=t,a={total:e.counts.total+i,succeeded:e.counts.succeeded+s,
failed:e.counts.failed+o},u={...e,counts:a,open:e.open+(null!=(n=t.open)?n:0)},h=e.status.type===F?e.status:Gt;if((null==h?Gt:h.as)===se)return u;if(u.open>0){let t=e.keptFor===Ee?qe:e.keptFor;
return{...u,status:{type:we},keptFor:t}}let f=a.failed>0?U:de;return{...u,status:{type:F,as:f,at:null!=(l=null==h?Gt:h.at)?l:r}}})({...e,rows:null!=(n=t.rows)?n:e.rows},t.change,r);
case Ne:return{...e,startedAt:null!=(l=e.startedAt)?l:r};case le:return{...e,runAt:Mt(e.runAt,r)};case xe:return{...e,keptFor:t.keptFor};case ie:return{...e,status:{type:F,as:se,at:t.at},
keptFor:Gt}}})(t,r,l);return Ku(e,function*(e,t,r){var n;(null==t?Gt:t.keptFor)&&!r.keptFor&&$u(e,r),Vl(r)||t&&!Vl(t)||((null==(n=Ql(r))?Gt:n.as)!==se&&(yield*Zu(e,r.onComplete,r)),
yield*Du(e,r))}(e,n.nt(i),i)),i}let i=((e,t,r)=>{if(t.type===ie)return nu(e,se,r);let n=((e,t,r)=>{var n,l;switch(t.type){case Ne:{let n={...e,...t.terms};return t.firstAt===Gt?n:{
...n,startedAt:r,nextAt:t.firstAt,runs:0}}case"fire":return iu(e,r);case"occupy":return{...e,isBusy:!0};case Ue:return su({...e,isBusy:Gt,last:t.last},null!=(l=null==(n=t.last)?Gt:n.at)?l:r);
case We:return{...e,status:{type:Be}};case Ie:return su({...e,status:{type:"active"}},r)}})(e,t,r);return n.nextAt!==Gt||n.isBusy?n:nu(n,me,r)})(t,r,l),s=i.status.type===F;return n.nt(s?{
...i,data:Gt,input:Gt}:i),s&&((e,t)=>{var r;if(Iu(e,He,t),(null==(r=Ql(t))?Gt:r.as)!==me)return;let n={owner:t.fingerprint,until:e.now+ru};e.tt.reservations.add(hu(t.id),n)})(e,i),
i},Ku=(e,t)=>{for(let[r,n]of t)Hu(e,r,n)},Yu=[Ke,U,Ye],Qu=({errors:e})=>e.some(({trimmed:e})=>!e),Vu=(e,t)=>(null!=e?e:0)+t||Gt,eh=(e,t,r,n)=>{var l;let i=Yi(t);i===Di.schedules&&(e.schedules+=n);
let s=Yu.find(e=>Di[e]===i);if(s){let l=e.retention[s],i=Ti(t).reduce((e,t)=>e+t.raw,0);l.count+=n,l.bytes+=n*(Jt(r).length+i)}if(t.kind!==W)return;let o=li(t);if(o===de||o===se)return;
let a=mi(e,t.queue);a[o]+=n,o===U&&(Qu(t)||t.origin.schedule)&&(e.trimmable=Vu(e.trimmable,n)),"room"===(null==(l=ii(t))?Gt:l.type)&&(e.lackingRoom=Vu(e.lackingRoom,n)),t.attempt.suspended&&o===I&&(a.suspended=a.suspended.filter(e=>e!==t.seq),
n>0&&a.suspended.push(t.seq))},th=e=>e.reduce((e,{text:t})=>e+Hl({bytes:t.length}),0),rh=(e,t)=>{let r=new Set(t.map(([e])=>e)),n=t.filter(e=>null!==e[1]).map(([e,t])=>Co(e,t));return Mo(e.filter(({
key:e})=>!r.has(e)).concat(n))},nh=(e,t,r={})=>{var n;let{$e:l}=e,i=(({$e:e},{also:t=[],only:r})=>{var n;let l=new Map((null!=r?r:t).map(e=>[e,[]]));for(let t of e.buffer.values()){
let i=e.pages[e.fe(t[0])];l.has(i)||r||l.set(i,[]),null==(n=l.get(i))||n.push(t)}return[...l].map(([e,t])=>({page:e,ct:t,bytes:al(t)})).sort((e,t)=>t.bytes-e.bytes)})(e,r),s=new Set(i.map(({
page:e})=>e)),o=i.reduce((e,{bytes:t})=>e+t,0),a=0;for(let{page:r,ct:u,bytes:h}of i){if(o<=t)break;let i=r?l.pages.indexOf(r):0,f=rh(r?l.load(r):[],u),d=e=>f.length>0&&e!==Gt&&e.raw<12288&&!e.file&&!s.has(e),
c=d(l.pages[i-1])?i-1:i,p=l.pages.slice(c,i+(d(l.pages[i+1])?2:1)),w=r?[].concat(...p.map(e=>e===r?f:l.load(e))):f,m=Bo(w,()=>819200),y=e.we.folder?Gt:m.map(e=>Io(e)),g=th(null!=(n=null==y?Gt:y.flat())?n:[]);
if(g>0&&!e.Te(g)){a+=Ct(0,g-p.reduce((e,t)=>e+Hl(t),0));continue}l.pages.splice(c,p.length);for(let t of p)e.qe(t);let v=c;m.forEach((t,r)=>{let n=lh(e,t,null==y?Gt:y[r]);l.pages.splice(v,
0,...n),v+=n.length});for(let[e]of u)l.buffer.delete(e);s.delete(r),o-=h}return a},lh=(e,t,r=Io(t))=>{let n=e.Se(th(r));return(n?[Lo(t)]:r).map(t=>{var r,l;let i=e.De(t.text,t.raw,
n);return e.add(i),e.me.set(i.ref.id,t.entries),{...i.ref,first:null!=(l=null==(r=t.entries[0])?Gt:r.key)?l:""}})},ih={level:0,pt:1/0},sh={count:500,bytes:204800},oh=1024,ah=({level:e,
pt:t},r,{isNewWork:n,isDivisible:l})=>r.le&&l&&t>1&&e>0?{level:e,pt:Mt(256,t/4)}:e<(n?1:4)?{level:e+1,pt:t}:Gt,uh=({retention:{history:e,failed:t,kept:r},trimmable:n})=>{let l=n?t.bytes*n/t.count:0;
return{history:e.bytes,errors:l,results:r.bytes}},hh=(e,{level:t},r)=>{if(0===t)return;if(t>=3&&e.results>0)return 4;let n=(r.le?e.history:0)+e.errors+e.results,l=r.le||n>=r.ne-r.free;
return n>0&&l?2:Gt},fh=e=>{let{we:t,space:r}=e;return t.folder?1/0:r.ae-e.usage().properties},dh=e=>fh(e)<1e5,ch=e=>{let t=xo(e.map(e=>jo(null!=e?e:null)));return Pl(Jt(t),ce).length},
ph=e=>{if(!(fh(e)>=1e4))return{type:ue,bytes:1e4}},wh=(e,t)=>{var r;if(Ct(t,1.5*(null!=(r=e.attempt.room)?r:0))<Xo)return{type:ue,bytes:t};let n=`What this job hands on needs ${vr(t)}, and the store would be full before that. Hand on less at a time, or configure "overflow".`;
return{type:ee,message:n,final:!0}},mh='enqueue fewer at a time, pass row numbers instead of rows, or configure "overflow".',yh="unfinished jobs. Wait for them to finish",gh="failed jobs, which are kept for 30 days. Retry or cancel them",
vh={[Di.failed]:gh,[Oi.failed]:gh,[Di.schedules]:"schedules. Cancel some",[Di.kept]:"results that are kept for a batch. Wait for it to finish",[Di.log]:"the steps of workflows. Wait for them to finish",
[Ri]:'ids and keys that "uniqueFor" keeps taken. Shorten that time'},bh=(e,t)=>{let{space:r,Ae:n}=t,l=r.he?` Other properties take ${vr(r.ie)} of it; delete some of those.`:"",i=n>r.oe/2?`Most of what JobBroker stores is ${(({
$e:e,ce:t})=>{var r,n;let{retention:l,queues:i}=t.state,s=l.failed.count>0&&i.every(e=>e.waiting+e.delayed===0),o=new Map([[s?gh:yh,t.attached.properties]]);for(let t of e.pages){let e=null!=(r=vh[t.first.slice(0,
2)])?r:yh;o.set(e,(null!=(n=o.get(e))?n:0)+Hl(t))}return[...o].reduce((e,t)=>t[1]>e[1]?t:e)[0]})(t)},`:"To mend it,";return new fr(ge,`${e.message} Nothing was stored.${l} ${i} ${mh}`)},
$h=(e,t,r)=>{e.ft(()=>ka(e.it,ee,t,r))},kh=30*Mr,Ah=(e,t)=>{let{tt:r}=e;if(r.remove(t),t.kind===_)return $u(e,t);Ku(e,qu(e,t));let{subject:n}=t.origin,l=(null==n?Gt:n.kind)===_&&r.find(n.seq,
[Di.kept]);l&&l.keptFor===Ee&&Hu(e,l,{type:xe,keptFor:Gt})},Th=({reservations:e,state:t,now:r})=>{var n;return e.Qe()||(null!=(n=t.timers.failed)?n:1/0)<=r-kh},Sh=(e,t)=>{let r=Mt(e.wt.pt,
500);return Th(e.tt)||e.state.retention.history.count>0||((e,t)=>{let{tt:r,state:n}=e,l=new Map,[i,s]=[0,0];for(let o of n.trimmable?r.scan(Di.failed):[]){if(o.kind!==W)continue;Qu(o)&&(Hu(e,
o,{type:"trimErrors"}),i++);let{schedule:r}=o.origin,n=r&&l.get(r.seq);if(r&&l.set(r.seq,o),n&&(Ah(e,n),s++),i+s>=t)break}if(n.failedDropped+=s,s>0){let t=gr(s,"older failed firing");
$h(e,`Dropped ${t} of schedules for lack of space.`)}return i+s})(e,r)>0||((e,t,r)=>{let{tt:n}=e,l=0;for(let i of n.scan(Di.kept)){if(i.kind!==W||i.keptFor===Gt)continue;let s=n.find(i.keptFor,
yu);if(4===r||(null==s?Gt:s.keptFor)===Ee)return s?Hu(e,s,{type:xe,keptFor:Gt}):n.remove(i),1;if(i.data&&(n.nt({...i,data:Gt}),++l>=t))break}return l})(e,r,t)>0},Dh=(e,t,r)=>{for(let n of e.tt.rt(t)){
if(n.state!==we||n.child===Gt)continue;let t=e.tt.find(n.child,[Di.pending,...yu]);t?Vl(t)||Ku(e,Du(e,t)):Ku(e,Su(e,n,{error:{name:ze,message:r}}))}},qh=[Ri,"r/"],jh=e=>{let{ce:t,$e:r}=e.st,
n=[...r.keys("")].filter(e=>!qh.includes(e.slice(0,2))),l=new Map(n.map(e=>[e,r.get(e)])),i=n.filter(e=>!r.buffer.has(e)),s=((e,t)=>{let r=new Map,{history:n,failed:l,kept:i,...s}=Di;
for(let o of[...Object.values(s),l,i,n])for(let[n,l]of e)n.startsWith(o)&&r.set(Ii(n),bo(l,Ii(n),t));return r})(l,e.now);for(let[t,n]of l)t.startsWith(Ni)&&e.ht.Y(n.text),r.remove(t);
(e=>{let{retention:t,timers:r,schedules:n,trimmable:l,lackingRoom:i}={nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},
kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],throughput:[],wake:{}};It(e,{retention:t,timers:r,schedules:n,trimmable:l,lackingRoom:i});for(let t of e.queues)It(t,
{waiting:0,delayed:0,blocked:0,failed:0,suspended:[]})})(t.state),t.attached=Yo;for(let t of s.values())e.nt(t);e.reservations.et();for(let e of i)fl(r.get(e))===fl(l.get(e))&&r.buffer.delete(e);
return{seqs:new Set(s.keys()),oldKeys:n}},Nh=(e,t)=>{let{ce:r}=e.st,n=r.migrating===ye;n&&(e=>{var t;let{st:r}=e;jh(e),e.mt(),nh(r,-1,{only:r.$e.pages.filter(e=>0===r.$e.load(e).length)});
for(let r of[...e.scan(Di.history)]){if(r.kind!==P||(null==(t=Ql(r))?Gt:t.as)!==me)continue;let n={owner:r.fingerprint,until:e.now+ru};e.reservations.add(hu(r.id),n)}})(e);let l=(({
st:{$e:e},reservations:t,now:r},n)=>{let l=0;for(let i of e.keys("r/")){if(l++>=n)return!1;let{key:s,holder:o,until:a}=e.get(i),u=s===uu(o);a>r&&t.add(s,{until:a,holder:u?Gt:o}),e.remove(i)}return!0})(e,
n?0:Mt(t,1e3));return r.migrating=l?Gt:"reservations",l},xh=class{constructor(e){this.$e=e,this.yt=new Map,this.keys=new Map}Y(e){var t;let r=null!=(t=this.keys.get(e))?t:Rl(e).slice(0,
8);return this.keys.set(e,r),this.yt.set(r,e),r}ut(e){var t,r;return null!=(r=this.yt.get(e))?r:null==(t=this.$e.get(Ni+e))?Gt:t.text}xe(e,t){var r,n;let l=this.$e.get(Ni+e),i=null!=(r=null==l?Gt:l.text)?r:this.yt.get(e);
if(i===Gt)return;this.yt.set(e,i);let s=(null!=(n=null==l?Gt:l.holders)?n:0)+t;s<=0?this.$e.remove(Ni+e):this.$e[l?"update":"insert"](Ni+e,{text:i,holders:s})}},Eh=new Map(Wt(Oi).map(([e,
t])=>[t,e])),Ch=class{constructor(e){this.st=e,this.gt=0,this.yt=new Map,this.vt=new Set,this.state=e.ce.state,this.$e=e.$e,this.now=Ct(Date.now(),this.state.clock),this.ht=new xh(this.$e),
this.reservations=new ou(this.$e,this.state,this.now)}nextSeq(){return this.state.nextSeq++}ot(e){return`${this.st.ce.tag}-${e}`}Z(e){var t;return null!=(t=e.id)?t:this.ot(e.seq)}get(e,
t){let r=this.$e.get(Ui(e,t));if(!r)return;let n=bo(r,t,this.now);return this.yt.set(t,n),n}lt(e){return e===Gt?Gt:this.get(Di.pending,e)}find(e,t){for(let r of t){let t=this.isEmpty(r)?Gt:this.get(r,
e);if(t)return t}}bt(e,t,r){let n=[...this.$e.keys(Xi(e,t))].flatMap(e=>{var t;let n=r.find(t=>Hi(e).startsWith(t));return null!=(t=n&&this.get(n,Ii(e)))?t:[]}),l=Number(t.slice(this.st.ce.tag.length+1)),
i=e===H&&Number.isInteger(l)&&t===this.ot(l)?this.find(l,r):Gt;return(i?[i,...n]:n).sort((e,t)=>e.seq-t.seq)}*scan(e,{after:t=0,reverse:r=!1}={}){if(!this.isEmpty(e))for(let n of this.$e.keys(e,
{from:Ui(e,t+1),reverse:r}))yield this.get(e,Ii(n))}rt(e){return e.checkpoint.hasLog?[...this.scan(Wi(e.seq))]:[]}*seqs(e,t){for(let r of this.$e.keys(e,{count:t}))yield Ii(r)}dt(e){
let[t]=this.seqs(zi(e));return t}*$t(e,t=this.now){for(let r of this.kt(e,t))yield Ii(r)}nt(e){let t=this.yt.get(e.seq);return t||this.gt++,this.replace(t,e),this.yt.set(e.seq,e),t}remove(e){
this.replace(this.yt.get(e.seq),Gt),this.yt.delete(e.seq)}mt(){for(let e of this.kt(L,this.now)){let t=_i(e),r=mi(this.state,Pi(t));this.At(e),this.index(t),r.delayed--,r.waiting++,
this.state.clock=this.now}}Tt(){for(let e of this.vt){let[t]=this.$e.keys(Oi[e]);this.state.timers[e]=t===Gt?Gt:Li(t)}this.vt.clear()}isEmpty(e){let{failed:t,kept:r}=this.state.retention;
return e===Di.failed&&!t.count||e===Di.kept&&!r.count}*kt(e,t){var r;if(!((null!=(r=this.state.timers[e])?r:1/0)>t))for(let r of this.$e.keys(Oi[e])){if(Li(r)>t)return;yield r}}replace(e,
t){this.state.clock=this.now;let r=e&&Qi(e),n=t&&Qi(t),l=t&&vo(t);r&&eh(this.state,e,this.$e.get(r),-1),t&&eh(this.state,t,l,1),r&&r!==n&&this.$e.remove(r),n&&this.$e[r===n?"update":"insert"](n,
l);let i=ss(e),s=ss(t);for(let e of i)s.includes(e)||this.At(e);for(let e of s)i.includes(e)||this.index(e);for(let e of Ti(t))this.st.xe(e,1);for(let t of Ti(e))this.st.xe(t,-1);let[o,
a]=[Si(e),Si(t)];if(o.join()!==a.join()){for(let e of a)this.ht.xe(e,1);for(let e of o)this.ht.xe(e,-1)}}index(e){var t;this.$e.insert(e,0);let r=Eh.get(e.slice(0,2));r&&(this.state.timers[r]=Mt(null!=(t=this.state.timers[r])?t:1/0,
Li(e)))}At(e){this.$e.remove(e);let t=Eh.get(e.slice(0,2));t&&Li(e)===this.state.timers[t]&&this.vt.add(t)}},Mh=1e6,Rh=e=>{try{return e()}catch(e){if(dr(e,R))return;throw e}},Oh=(e,
t)=>{let r=e.filter(e=>!t.has(Ii(e))),n=r.filter(e=>e.startsWith(Ei)),l=new Map(n.map(e=>[Ii(e),Ki(e)]));return r.map(e=>e.startsWith(Oi.delayed)?_i(e):e).filter(e=>e.startsWith(Mi)).map(e=>({
seq:Ii(e),queue:Pi(e),id:l.get(Ii(e))}))},Fh=3*Er,Uh=2*Er,Wh=20*Mr,Bh=3*Er,Ih=90*Er,Lh={consumer:Cr,workspace:5*Cr},Jh=Ih-5*Er,_h=3*Cr,Ph=e=>e!==Gt&&H in e,Gh=({at:e,every:t=0})=>e+t,
zh=(e,t)=>e!==Gt&&t>Gh(e)+Uh,Zh=(e,t)=>Sa.filter(r=>zh(e[r],t)),Xh=({wake:e,runtime:t},r)=>{var n,l;let[i=0]=null!=(n=t[t.length-1])?n:[];return Zh(e,r).length>0||(null!=(l=e.lateAt)?l:0)>i},
Hh=(e,t)=>Xh(e,t)&&Zs(e,t)>=Jh,Kh=(e,t,r)=>{var n;let l=Ks(e,t,r);if(l>r)return l;let i=null==(n=e.runtime.find(([e])=>e>r-Mr))?Gt:n[0];return i!==Gt&&Hh(e,r)?i+Mr:Gt},Yh=(e,t)=>{var r;
let n=t-(null!=(r=e.wake.lateAt)?r:0)<_h;return Zh(e.wake,t).length>0&&!(n&&Hh(e,t))},Qh=(e,{dailyRuntime:t=0},r)=>{let n=Lh[t>Ih?"workspace":"consumer"];return Zs(e,r)+Xs(e,r)>n},
Vh=({queues:e},t)=>e.some(({servedAt:e=0})=>t-e<Bh),ef=({remade:e=0})=>e>=3,tf=(e,t,r)=>{var n;let{leases:l,wake:i,stalled:s}=e,o=i.ticker&&ef(i)&&Vh(e,r);return(l.length>0||o)&&!Qh(e,
t,r)?Ct(r,null!=(n=null==s?Gt:s.until)?n:0):((e,t,r)=>{var n,l;let i=Ys(e).filter(({name:t})=>0===fs(e,t).length),s=eo([...Qs(i,t,r),Vs(e)]),o=eo([s&&Ct(s,Ks(e,t,r)),e.unreported&&r,
...e.leases.map(({expiresAt:e})=>e)]);return o&&Ct(o,null!=(l=null==(n=e.stalled)?Gt:n.until)?l:0)})(e,t,r)},rf=Ve,nf=6*Cr,lf=({it:{Pe:e},state:t,now:r})=>{var n,l;let i=Ys(t).map(n=>{
var l;let i=_s(t,n.name,e)>0&&0!==(null==(l=Ps(t,n.name,e))?Gt:l.count),s=n.waiting>ws(fs(t,n.name));return i&&s?zs(n,e,r):Gt}),s=Ct(r,null!=(l=null==(n=t.stalled)?Gt:n.until)?l:0),
o=eo(t.leases.map(({expiresAt:e})=>e+1));return[...i,Vs(t),o].map(e=>e===Gt||e===1/0?Gt:Ct(e,s))},sf=e=>eo(lf(e)),of=e=>{e.ft(()=>{let{watchedUntil:t=0}=e.state,r={writtenAt:Date.now(),
workAt:sf(e),watchedUntil:t};e.store.Le(rf,Jt(r))})},af=({ce:e,$e:t})=>0===e.attached.raw?[]:[...t.keys(ji)].map(e=>t.get(e).blob),uf=(e,t)=>{var r;let{ce:n,$e:l,pe:i,ye:s,dropped:o}=t,
a=af(t),u=[...l.pages,...a,...[...s.values()].map(({ref:e})=>e)],h=new Set([...u,...o].flatMap(t=>e.we.z(t))),f=e.keys();for(let t of f)e.we.Z(t)===Gt||h.has(t)||e.we.K(t);null===i||f.includes(e.Oe)||e.Je(n.tag);
let d=new Set(u.map(e=>e.file));null==(r=e.we.folder)||r.removeAll(e=>e.startsWith(Kl(n.tag))&&!d.has(e))},hf=({ce:e,$e:t,ye:r})=>{let n=e.attached.files>0||t.pages.some(e=>e.file)||r.size>0?e.folder:Gt;
return{...e,pages:t.pages,buffer:[...t.buffer.values()],folder:n}},ff=e=>{let t=Pl(Jt(e),M);return ol(t)<=8680?t:Pl(Jt((e=>{let t=e.buffer.map(([e,...t])=>Co(e,t));return{...e,buffer:Oo(Mo(t))}})(e)),
ce)},df=(e,t,r)=>{let n=dr(e,E)?ql(()=>t.Be()):Gt,l=r.ge+Hl({bytes:Zl});return!n||n.ours+n.others+l<=Zo?e:(t.space.ie=n.others,ql(()=>uf(t,t.open())),new Ko(l,Zo-n.others-r.Ae,!0))},
cf=(e,{dropped:t})=>{for(let r of t)e.we.remove(r)},pf=({fetcher:e},t,r,n={})=>{let l=et;return e.fetch(t,{method:"post",contentType:l,payload:r,headers:n,muteHttpExceptions:!0})},
wf=(e,t,r=[])=>{var n,l;let{tt:i,state:s,now:o}=e,{Pe:a}=e.it,u=fs(s,t.name),h=new Set([...u.flatMap(ds),...r]),f=null!=(l=null==(n=a.queues.get(t.name))?Gt:n.concurrency)?l:1,d=Ps(s,
t.name,a),c=t.suspended.filter(e=>!h.has(e)),p=Ct(0,t.waiting-ws(u)-r.length);return{queue:t,concurrency:f,room:_s(s,t.name,a),St:d,Dt(e){return Mt(p,Gs(t,d,o,e)+c.length)},*jobs(){
let e=Gs(t,d,o)>0,r=new Set(u.flatMap(e=>{var t;return null!=(t=e.heldGroups)?t:[]}));for(let n of e?i.seqs(Ji(t.name),t.waiting):c){let e=h.has(n)?Gt:i.lt(n);e&&!r.has(e.policy.group)&&(yield e)}}}},
mf=({it:{Pe:e},state:t,now:r},n,l)=>(l||Ks(t,e,r)<=r)&&Ys(t).includes(n)&&zs(n,e,r)<=r,yf=(e,t=!1)=>e.state.queues.filter(r=>r.waiting>0&&mf(e,r,t)).map(t=>wf(e,t)).filter(e=>e.Dt(0)>0),
gf=3e4,vf=({it:e},t,r)=>{return(null==r?Gt:r.busy)!==Gt||e.Pe.fetcher!==Gt&&wr(null==(n=ca(e,si(t).run))?Gt:n.run).startsWith("Async");var n},bf=e=>{var t,r;let[n,l,i,s]=[0,0,0,0];
for(let o of yf(e)){let[a]=o.jobs();if(!a)continue;let u=Es(e.state.timings,a),h=Os(a,u);if(h===Gt&&vf(e,a,u))continue;let f=o.Dt((null!=(r=null==(t=o.St)?Gt:t.per)?r:Er)<Er?Er:0),
d=h===Gt?Mt(f,4-s)*gf:f*h,c=e=>Rt(e/Rs(u)),p=Mt(c(Mt(o.concurrency,f)),Rt(d/gf)),w=Ct(0,Mt(p,c(o.room)));n+=d,l+=p,i+=w,h===Gt&&(s+=w)}let o=Ot(n/gf);return{busy:Mt(l,o),startable:Mt(i,
o)}},$f=(e,t)=>{let{it:r,state:n,now:l}=e;if(r.Pe.cloudTasks)return 0;let{busy:i,startable:s}=bf(e),{extras:o=[],predecessor:a}=n.wake,u=8-Number(a!==Gt);if(Qh(n,r.Pe,l)){let e=o.filter(({
every:e})=>!e).length;return Mt(u,Ct(e,s-Number(0===n.leases.length)))}return t?Ct(0,Mt(o.length,i-1)):Ct(o.length,Mt(u,s-1))},kf=29*Mr,Af=5*Er,Tf=e=>{var t;return null!=(t=e.tasks)?t:e.tasks={
secret:Ul(),sent:0,pending:[]}},Sf=({secret:e},t)=>Jt({jobBrokerWakeUp:t,signature:Wl(String(t),e)}),Df=(e,t,r,n)=>{let l=Sf(t,r);((e,t,r,n)=>{let l={name:`${e.queue}/tasks/${t}`,scheduleTime:new Date(r).toISOString(),
dispatchDeadline:"420s",httpRequest:{url:e.webAppUrl,httpMethod:"POST",headers:{"Content-Type":et},body:Utilities.base64Encode(n)}},i=`https://cloudtasks.googleapis.com/v2/${e.queue}/tasks`;
Dl("Creating a task",()=>{let t={Authorization:`Bearer ${ScriptApp.getOAuthToken()}`},r=pf(e,i,Jt({task:l}),t),n=r.getResponseCode();if(200===n||409===n)return;let s=`Cloud Tasks answered ${n}: ${yr(r.getContentText(),
300)}`;throw 429===n||n>=500?new Error(s):new fr(E,s)},[100])})(e,Rl(l),n,l)},qf=(e,t,r=!1)=>{let n=Mt(9,20-e.state.leases.length);return yf(e).some(({room:e})=>e>0)?Mt(n,t!==Ve?1:Ct(bf(e).startable,
r?1:0)):0},jf=[...[1,5,10,15,30].map(e=>e*Er),...[1,2,4,6,8,12].map(e=>e*Cr)],Nf=[50],xf=(e,t)=>{let r=ScriptApp.newTrigger(e).timeBased();return t.every?t.every<Cr?r.everyMinutes(t.every/Er):r.everyHours(t.every/Cr):r.after(Ct(1,
t.at-Date.now())),r.create().getUniqueId()},Ef=()=>{let e=e=>({id:e.getUniqueId(),clockHandler:e.getEventType()===ScriptApp.EventType.CLOCK?e.getHandlerFunction():Gt,remove(){return Dl("Deleting a trigger",
()=>ScriptApp.deleteTrigger(e),Nf)}});return Dl("Listing triggers",()=>ScriptApp.getProjectTriggers().map(e),Nf)},Cf=(e,t)=>fa(e,t).open().ce.state,Mf=({it:e,state:t},r)=>r===Ae||t.owner!==Gt&&t.owner===Cf(e,
Ae).ownerToken,Rf="triggers",Of=class{constructor(e,t,r){var n;this.qt=e,this.scope=t,this.handler=r,this.gt=[],this.jt=[],this.Nt=!1,this.xt=!1;let{wake:l}=e.state;this.bt=ja(l),this.retired=null!=(n=l.retired)?n:[],
this.Et=[r,l.handler]}Ct(){let e=Ef();this.jt=this.Mt(e);let t=[...this.retired,...this.jt];this.retired=t.filter(t=>e.some(e=>e.id===t)),this.Q=e,this.Nt=!1}Rt({id:e}){return this.Q!==Gt&&!this.Q.some(t=>t.id===e)}count(){
var e;let t=(null!=(e=this.Q)?e:[]).map(({id:e})=>e);return new Set([...t,...this.gt]).size}Ot(){var e;let t=[...this.bt,...this.retired];return this.gt.length+(null!=(e=this.Q)?e:[]).filter(({
id:e})=>t.includes(e)).length}Ft(){var e;let t=null==(e=this.Q)?Gt:e.filter(({clockHandler:e})=>e);return this.count()>=20||1===(null==t?Gt:t.length)&&0===this.gt.length}Ut(e){this.retired=[...this.retired,
...e],this.xt||(this.xt=e.length>0)}Wt(){var e;let{store:r,tt:n}=this.qt,{ce:l}=n.st;if(l.triggerNote)return;let i={theirs:this.Bt(null!=(e=this.Q)?e:[]),owner:this.qt.state.owner};
((e,r,n)=>{let{ce:l,pe:i}=r;r.ve=!0;let s=null===i?sa(l.tag):zl(i,"The root").value,o="spill"in s?Pl(Jt({...s,triggerNote:n}),M):ff({...oa(s),triggerNote:n});try{e._e(o+t.repeat(Ct(0,
ol(null!=i?i:"")-ol(o))))}catch(t){throw df(t,e,r)}})(r,n.st,i),l.triggerNote=i}create(e,t){return Dl(tt,()=>{let t=this.Nt;t&&this.Ct();for(let e of this.jt)this.It(e);if(t||this.Ot()>=11)for(let e of this.retired)ql(()=>this.It(e));
this.Nt=!0;let r=xf(this.handler,e);return this.Nt=!1,this.gt.push(r),{...e,id:r}},t)}It(e){var t,r,n;null==(r=null==(t=this.Q)?Gt:t.find(t=>t.id===e))||r.remove(),this.Q=null==(n=this.Q)?Gt:n.filter(t=>t.id!==e)}Lt(){
this.Nt&&ql(()=>this.Ct()),this.Q&&!this.Nt&&delete this.qt.tt.st.ce.triggerNote}Jt(){(0!==this.gt.length||this.Nt)&&ql(()=>{let e=Ef(),t=[...this.gt,...this.Mt(e)];for(let r of e)t.includes(r.id)&&r.remove()})}finish({
isTidy:e,renewsCopy:t}){var r,n;let{store:l,state:i}=this.qt,s=ja(i.wake);(Da(i.wake).some(({id:e,every:t})=>t&&this.gt.includes(e))||t&&s.length>0)&&l.Le(Rf,s.join());let o=e||s.length>0?1/0:null!=(r=i.lastSweeps)?r:0,
a=this.retired.slice(o<=3?1/0:Number(o<=12));0!==a.length&&(null!=(n=this.Q)?n:this.xt)&&ql(()=>{null!=this.Q||(this.Q=Ef());for(let e of a)this.It(e)})}Bt(e){let t=[...this.bt,...this.gt,
...this.retired];return e.filter(({id:e,clockHandler:r})=>r&&this.Et.includes(r)&&!t.includes(e)).map(({id:e})=>e)}Mt(e){let{ce:t,pe:r}=this.qt.tt.st,n=this.Bt(e).filter(e=>{var r;
return!(null==(r=t.triggerNote)?Gt:r.theirs.includes(e))});if(0===n.length)return[];if(t.triggerNote){let e=(({it:e,state:t},r)=>{if(r===Ae&&t.ownerToken===Gt)return()=>!1;if(!e.Pe.sharedStore)return()=>!0;
let n=ja(Cf(e,r===Ae?ke:Ae).wake);return e=>n.includes(e)})(this.qt,this.scope);return n.filter(t=>!e(t))}let l=null===r?ql(()=>this.qt.store.Ie(Rf)):null;return n.filter(e=>null==l?Gt:l.split(",").includes(e))}},
Ff=30*Er,Uf=[100,400],Wf=({scope:e,install:r},n)=>{let l="If all 20 triggers are in use, delete some.",i=(...e)=>new fr("NO_WAKE_UP",e.join(t));return r!==Gt?i("Nothing was installed.",
n,"Call install() from a menu or the editor. An add-on needs install({ every: '1h' }), and uninstall() before it changes that period.",l):i("Nothing was stored: no wake-up would run it.",
n,e===ke?"The account that should run the jobs must call JobBroker.install().":`A simple trigger or an add-on cannot create triggers: call JobBroker.install() once from a menu or the editor. ${l}`)},
Bf=class{constructor(e,t){var r;this.qt=e,this._t=t;let{it:n,state:l,now:i}=e;this.wake=l.wake,this.handler=null!=(r=t.triggerFunction)?r:ma(n),this.Pt=tf(l,n.Pe,i),this.Gt=Qh(l,n.Pe,
i),this.zt=Yh(l,i)?Zh(l.wake,i):[],this.ct=new Of(e,t.scope,this.handler)}run(){var e,t,r;let{qt:n,_t:l,wake:i,ct:s,Pt:o}=this,a=()=>Mf(n,l.scope),u=null!=(e=l.Zt)?e:n.tt.st.ce.triggerNote,
h=l.Xt||u&&a();h&&ql(()=>s.Ct());let f=this.Ke(),d=this.plan(f),c=this.extras(d),p=Sa.every(e=>d[e]===i[e])&&c.kept.length===(null!=(r=null==(t=i.extras)?Gt:t.length)?r:0)&&0===c.lacking;
if(!h&&p)return;let w=e=>{var t;return f[e]&&(null!=(t=f[e].every)?t:f[e].at<=Ct(null!=o?o:0,n.now))},m=l.purpose===te&&o!==Gt&&!Sa.some(w);if(!h&&l.purpose!==Ve&&!a()){if(m)throw Wf(l,
rt);return}let{made:y,failure:g}=this.Ht(d,f),v=l.install!==Gt&&!y.standing,b=!Sa.some(e=>y[e]&&(y[e]!==f[e]||w(e)));if(g!==Gt&&(v||m&&b))throw s.Jt(),Wf(l,g);if(this.Kt(f,g),g!==Gt)for(let e of Sa)null!=y[e]||(y[e]=i[e]);
let $=g===Gt?this.Yt(c.lacking):[];this.nt(y,[...c.kept,...$],g)}Qt(e){return e!==Gt&&this.wake.handler===this.handler&&!this.ct.Rt(e)}Ke(){let e=Sa.filter(e=>this.Qt(this.wake[e])&&!this.zt.includes(e));
return Lt(e.map(e=>[e,this.wake[e]]))}plan(e){var t,r,n;let{wake:l,Pt:i,Gt:s}=this,{now:o}=this.qt,{install:a,Xt:u}=this._t;if(e.ticker&&o<(null!=(t=l.restUntil)?t:0)&&i!==Gt&&a===Gt)return e;
let h=null!=a?a:null==(r=l.standing)?Gt:r.every,f=h===(null==(n=e.standing)?Gt:n.every)?e.standing:{at:o,every:h},d=this._t.purpose===Ve;return((e,t,r,{slowDown:n=!1,Gt:l=!1,isWorker:i=!1})=>{
let{standing:s,backstop:o,ticker:a,alarm:u}=e;if(t===Gt||(null==s?Gt:s.every)===Er)return{standing:s};let h=s?{standing:s}:{backstop:null!=o?o:{at:r,every:Cr}},f={at:Mt(Ct(t,r),r+Wh)};
if(l)return u&&u.at<=Ct(t,r)?{...h,alarm:u}:t===1/0?h:{...h,alarm:f};let d=n&&t-r>Fh,c=!a||d;if(c&&u&&u.at>r&&u.at<=t)return{...h,alarm:u};if(c&&t===1/0)return h;if(d)return{...h,alarm:f};
let p=i&&u&&u.at<=r;return{...h,ticker:null!=a?a:{at:r,every:Er},alarm:p?Gt:u}})({...e,standing:f},i,o,{slowDown:u,Gt:s,isWorker:d})}extras(e){var t,r,n;let{wake:l,Gt:i}=this,{it:s,
now:o}=this.qt,a=i?this.Pt!==Gt:null!=(t=e.ticker)?t:e.standing,u=a?(null!=(r=l.extras)?r:[]).filter(e=>{return this.Qt(e)&&((t=e).every?!i:!zh(t,o-$s));var t}):[],h=a?null!=(n=this._t.extras)?n:u.length:0,
f=s.Vt||s.er?0:Ct(0,Mt(3,h-u.length));return{kept:u.slice(0,h),lacking:f}}De(){try{this.ct.Q||this.ct.Ct()}catch(e){return cr(e)}this.ct.Wt()}Ht(e,t){var r;let{it:n}=this.qt,{install:l,
purpose:i}=this._t,s=Sa.filter(t=>e[t]&&!Ph(e[t])),o={};for(let t of Sa)Ph(e[t])&&(o[t]=e[t]);if(0===s.length)return{made:o};let a=t.standing!==Gt&&l===Gt,u=null!=(r=a?n.er:Gt)?r:this.De();
for(let r of u===Gt?s:[]){let n=u!==Gt||a&&i!==Ve;try{o[r]=this.create(r,e,t,n?[]:Uf)}catch(e){null!=u||(u=cr(e))}}return u!==Gt&&(n.er=u),{made:o,failure:u}}create(e,t,r,n){let{ct:l,
wake:i}=this,s=t[e];try{return l.create(s,n)}catch(n){let{backstop:o}=r;if(e===Se&&o&&o.every===s.every&&l.Ft())return o;let a=(e===Se||e===De?[Se,De]:[e]).filter(e=>"alarm"===e&&r.ticker?t.alarm!==r.alarm:!r[e]).flatMap(e=>{
var t;return null!=(t=i[e])?t:[]});if(!a[0]||!l.Ft()||l.Rt(a[0]))throw n;return l.It(a[0].id),l.create(s,Uf)}}Yt(e){let{qt:t,ct:r}=this,n=[],l={at:t.now,every:this.Gt?Gt:Er},i=()=>n.length<e&&r.Ot()<12;
return e>0&&this.De()===Gt&&ql(()=>{for(;i()&&r.count()<16;)n.push(r.create(l,[]))}),i()&&(t.it.Vt=!0),n}Kt(e,t){if(t!==Gt)e.standing||$h(this.qt,`Jobs may start late. ${t}`);else if(Sa.some(t=>this.wake[t]&&!e[t])&&this.Pt!==Gt){
let e="If this recurs, run JobBroker.doctor(globalThis).";$h(this.qt,`A trigger was deleted, disabled or overdue. It has been replaced. ${e}`)}}tr(e){var t;let{wake:r,_t:n}=this,l=e.standing?Se:De,
i=n.purpose===Ve&&this.zt.includes(l)&&e[l]!==r[l],s=[r.predecessor,i?r[l]:Gt].find(e=>this.Qt(e));return(null==s?Gt:s.every)===(null==(t=e[l])?Gt:t.every)?s:Gt}rr(e){var t;let{wake:r,
qt:n}=this;return r.ticker?e.ticker||!ef(r)?r.remade:Gt:e.ticker&&this._t.purpose!==Ve?Vh(n.state,n.now)?(null!=(t=r.remade)?t:0)+1:Gt:r.remade}nt(e,t,r){let{wake:n,ct:l,qt:i}=this,
s={...e,extras:t.length>0?t:Gt,predecessor:this.tr(e),remade:this.rr(e)},o=ja(s);if(o.length>0){let t=Sa.some(t=>e[t]&&e[t]===n[t]);s.handler=t?n.handler:this.handler,s.restUntil=r===Gt?n.restUntil:i.now+Ff,
s.lateAt=this.zt.length>0?i.now:n.lateAt}l.Lt(),l.Ut(ja(n).filter(e=>!o.includes(e))),s.retired=l.retired.length>0?l.retired:Gt,i.state.wake=s}},If=3*Cr,Lf=({it:e,store:t,tt:r},n)=>{
try{return n(t,r.st),!0}catch(t){return ka(e,ee,`Old pages could not be deleted yet. ${cr(t)}`),!1}},Jf=(e,t,r)=>({it:e,store:fa(e,t),tt:r,state:r.state,now:r.now}),_f=class{constructor(e,
t){this.it=e,this.scope=t,this.tasks=[],this.nr=()=>new Ch(fa(this.it,this.scope).open()),this.open=()=>{for(;;){let e=this.nr();if(!e.st.ce.migrating)return e;let t=e=>Nh(e.tt,e.wt.pt);
this.lr({purpose:nt,isDivisible:!0,open:this.nr,change:t})}}}lr(e,t=e.ir!==Gt,r=ih){for(;;){let n=e.open(),l=uh(n.state),i=Th(n);try{return this.once(e,n,r)}catch(s){if(!(s instanceof Ko))throw s;
if(t&&i&&this.free(1))continue;let o=t?hh(l,r,s):Gt;if(o!==Gt&&this.free(o))continue;let a=e.purpose===te&&n.gt>0,u=ah(r,s,{isNewWork:a,isDivisible:e.isDivisible});if(!u)throw bh(s,
this.nr().st);r=u}}}sr(e){let t;this.lr({purpose:nt,isDivisible:!1,open:()=>(t=(e=>{let t=Rh(()=>e.open()),r=null!=t?t:(e=>{var t,r,n,l,i,s,o;let a=e.getAll(),u=null!=(t=a[e.Oe])?t:"",
h=sa(/^[0-9a-f]{8}$/.test(u)?u:Fl()),f=((e,t,r)=>{var n,l,i;let s=new Map;for(let[r,l]of Wt(t)){let t=e.we.Z(r);t!==Gt&&s.set(t,(null!=(n=s.get(t))?n:0)+ol(l))}let o=(null!=(i=null==(l=e.we.folder)?Gt:l.names())?i:[]).filter(e=>e.startsWith(Kl(r))).map(e=>({
id:parseInt(e.slice(Kl(r).length)),bytes:0,raw:0,file:e}));return[...[...s].map(([e,t])=>({id:e,bytes:t,raw:0})),...o]})(e,a,h.tag).sort((e,t)=>t.id-e.id),d=[];for(let t of f){let{
value:i,format:s=Jl}=null!=(r=Rh(()=>e.we.I(t)))?r:{};if(!Pt(null==i?Gt:i.keys)||!Pt(i.shapeOf))continue;let o=Uo(i),[a="",u=""]=[null==(n=o[0])?Gt:n.key,null==(l=o[o.length-1])?Gt:l.key];
if(d.some(e=>a<=e.last&&e.page.first<=u))continue;s<Jl&&It(h,{migratedAt:Date.now(),migrating:"reservations"});let f=Wo(o);d.push({page:{...t,bytes:t.bytes||f,raw:f,first:a},last:u})}return h.pages=d.map(({
page:e})=>e).sort((e,t)=>e.first<t.first?-1:1),h.nextBlobId=(null!=(s=null==(i=f[0])?Gt:i.id)?s:0)+Mh,h.triggerNote={theirs:[]},e.Ue(h,null!=(o=a[e.Re])?o:"")})(e),{ce:n,$e:l}=r,i=l.pages.filter(e=>!Rh(()=>l.load(e)));
l.pages=l.pages.filter(e=>!i.includes(e)),r.dropped.push(...i);let s=new Ch(r),{seqs:o,oldKeys:a}=jh(s);return t||(n.state.nextSeq=[...o].reduce((e,t)=>Ct(e,t),0)+Mh),{tt:s,or:!t,ar:Oh(a,
o)}})(fa(this.it,this.scope))).tt,change(r){return((e,{ar:t,or:r},n)=>{var l,i,s,o,a;let{tt:u,state:h,now:f}=e,d=`This job is lost. ${n}`;for(let{seq:r,id:n,queue:l}of t){let t={type:ee,
message:d,final:!0};Hu(e,ni(r,{spec:{steps:[{run:"(lost)"}],queue:l,policy:{}},createdAt:f,runAt:f},{id:n}),{type:"ran",outcome:t,at:f})}let c=new Map;for(let t of[...u.scan(Di.pending)]){
c.set(null==(l=t.origin.batch)?Gt:l.seq,(null!=(s=c.get(null==(i=t.origin.batch)?Gt:i.seq))?s:0)+1);let r=ii(t);!r||r.type===re&&Pu(e,t)||Hu(e,t,{type:ne}),Dh(e,t,d)}for(let t of[...u.scan(Di.batches)]){
let{rows:r}=t,n=t.open-(null!=(o=c.get(t.seq))?o:0)-(null!=(a=null==r?Gt:r.backlog)?a:0);r?Ku(e,zu(e,t,r,{open:-n,total:-n},!0)):Hu(e,t,{type:je,change:{open:-n,failed:Ct(0,n)}})}for(let t of[...u.scan(Di.schedules)]){
let r=u.dt(Gi.schedule(t.seq))!==Gt;t.isBusy&&!r&&Hu(e,t,{type:Ue})}let p=`The job store was damaged. ${n} ${r?"The newest jobs and schedules lay there and are lost, and some finished jobs may run again.":`${gr(t.length,
"lost job")} went to the failed list, and anything else that lay there is gone.`} The rest still runs.`;h.damage={at:f,message:p},bi(h,p),$h(e,p)})(r,t,e)},ir(){return{}}},!1)}finish(){
this.ur();for(let e of this.tasks)e()}ur(){var e;null==(e=this.hr)||e.call(this),this.hr=Gt}free(e){let t={purpose:nt,isDivisible:!0,open:this.open,change(t){return Sh(t,e)}};try{return this.lr(t,
!1,{...ih,level:e})}catch(e){if(dr(e,ge))return!1;throw e}}once({purpose:e,change:r,ir:n},l,i){let{it:s,scope:o}=this,a=[],u={...Jf(s,o,l),wt:i,ft(e){a.push(e)}};l.st.ce.migrating!==ye&&l.mt();
let h=(e=>{var t;if((null!=(t=e.state.watchedUntil)?t:0)<=e.now)return;let r=lf(e).join();return()=>{lf(e).join()!==r&&of(e)}})(u),f=r(u),d=e===te&&l.gt>0;this.ur(),this.hr=((e,r)=>{
let{it:n,store:l,tt:i,state:s,wt:o}=e,{scope:a,purpose:u,isNewWork:h,ir:f}=r,{st:d}=i;(u!==te||o.level>0)&&(e=>{var t;let{tt:r,state:n,now:l}=e;r.reservations.Qe()&&r.reservations.Ve();
for(let t of r.$t(U,l-kh))Ah(e,r.get(Di.failed,t));let{history:i}=n.retention,s=(({lackingRoom:e},{level:t})=>t>0||e?{count:0,bytes:0}:sh)(n,e.wt),o=()=>i.count>s.count||i.bytes>s.bytes;
for(let l of o()?(({tt:e})=>{let t=[...e.st.$e.keys(Ci)],r=new Set(t.filter(e=>is(e)===ns.lasting).slice(-50));return[...t.filter(e=>!r.has(e)),...r]})(e):[])if(r.remove(r.get(Di.history,
Ii(l))),n.prunedUpTo=Ct(null!=(t=n.prunedUpTo)?t:0,Li(l)),!o())break;n.queues=n.queues.filter(t=>e.it.Pe.queues.has(t.name)||yi(t)+t.failed>0||t.paused),n.damage&&n.damage.at<l-kh&&delete n.damage})(e),
i.Tt();let c=f&&((e,t,r)=>{var n,l;let{it:i,state:s,now:o}=e,a=i.Pe.cloudTasks;if(!a||(null!=(l=null==(n=s.stalled)?Gt:n.until)?l:0)>o)return;let u=e=>{var t,r;return(null!=(r=null==(t=s.tasks)?Gt:t.pending)?r:[]).filter(({
at:t})=>t>o-1e4&&t<=e).length},h=Array.from({length:qf(e,t,r)-u(o)},()=>o),f=(({it:{Pe:e},state:t,now:r})=>{var n;let l=Ks(t,e,r),i=Qs(Ys(t),e,r).map(e=>Ct(e,l)).filter(e=>e>r),s=null!=(n=eo([...i,
Vs(t)]))?n:1/0;return s===1/0?Gt:Mt(Ct(s,r),r+kf)})(e);if(f!==Gt&&h.length+u(f)===0&&h.push(f),0===h.length)return;let d=Tf(s),c=h.map(e=>({number:++d.sent,at:e}));return d.pending=[...d.pending.filter(({
at:e})=>e>o-Af),...c].sort((e,t)=>Ut(e.at-o)-Ut(t.at-o)).slice(0,20),()=>{try{for(let{number:e,at:t}of c)Df(a,d,e,t)}catch(e){ka(i,ee,`Jobs will wait for a trigger instead. ${cr(e)}`)}}})(e,
u,f.Xt),p=o.level>0||(({tt:e,state:t})=>{var r,n;if(gi(t))return!1;let{files:l,raw:i}=e.st.usage(),s=Object.values(t.retention).reduce((e,{bytes:t})=>e+t,0),o=60*(null!=(n=null==(r=t.reservations)?Gt:r.count)?n:0);
return l>0||i>1.2*(s+o)+16384})(e),w=u===te&&l.lock.J||s.leases.length>1,m=p?Te:w?"late":"when full";((e,t,r)=>{let{buffer:n,...l}=hf(e),i=Ct(3e3,8430-al(l)),s="late"===r?2.5*i:i,o=10*n.length>s||al(n)>s||r===Te&&l.pages.length>0?nh(e,
r===Te?0:i/2):0;r===Te&&(e=>{let t=e.$e.pages.filter(({file:e})=>e);t.length>0&&e.usage().raw<e.space.ue(1/0)&&nh(e,0,{also:t})})(e);let{Ae:a}=e,u=e.usage().properties+o-a;if(u>0&&a+u>t)throw new Ko(u,
t-a,!1);let h=[...e.ye.values()].filter(({ref:e})=>e.file).length;if(h>0&&e.Ee(),h>400)throw new fr(N,`This would write ${h} overflow files, and one call may write 400. Nothing was stored. Enqueue it in parts.`)})(d,
(({space:e},{level:t},r)=>r?e.oe:4===t?1/0:e.ae)(d,o,h),m);let y=f&&((e,{Xt:t})=>{var r,n;let{state:l,tt:i,it:s,now:o}=e,{standing:a,handler:u,retired:h}=l.wake,f=!a&&tf(l,s.Pe,o)===Gt,
d=o-(null!=(r=l.sweptAt)?r:0)>If,c=t?f||d:f&&u!==Gt;return null===i.st.pe||(f?c&&(null!=u?u:h)&&(l.lastSweeps=(null!=(n=l.lastSweeps)?n:0)+1):delete l.lastSweeps,c&&(l.sweptAt=o)),
c})(e,f),g=f&&((e,t)=>{let r=new Bf(e,t);return t.fr||r.run(),r.ct})(e,{...f,scope:a,purpose:u});try{((e,r)=>{let{ce:n,pe:l,space:i}=r,{text:s,spill:o}=(e=>{let t=ff(hf(e));if(ol(t)<=8680)return{
text:t};let r={...hf(e),nextBlobId:e.ce.nextBlobId+1},n=e.De(ff(r),t.length,!1);e.add(n);let l={spill:n.ref};return{text:Pl(Jt(l),M),spill:n.ref}})(r),a=null===l&&Jt(n.state)===Jt({
nextSeq:1,clock:0,queues:[],leases:[],timers:{},retention:{history:{count:0,bytes:0},failed:{count:0,bytes:0},kept:{count:0,bytes:0}},schedules:0,failedDropped:0,timings:[],runtime:[],
throughput:[],wake:{}});if(!r.ve&&(a||s===(null==l?Gt:l.trimEnd())))return;let u=o?Hl(o):0;if(r.ge>0&&!r.Te(u))throw new Ko(r.ge+u,i.se-r.Ae,!0);let h=[...r.ye.values()];try{null===l&&!r.ve&&h.length>0&&e._e(Pl(Jt(sa(n.tag)),
M)),e.we.B(h),e._e(e.lock.J?s:((e,{state:r})=>gi(r)?e+t.repeat(Zl-ol(e)):e)(s,n))}catch(t){throw df(t,e,r)}e.We(n),h.length>0&&9080===r.Ae&&e.Je(n.tag)})(l,d)}catch(e){throw(dr(e,ge)||0===d.ye.size)&&!dr(e,
$e)&&(null==g||g.Jt()),e}n.dr=s.nextSeq;let v=!y||Lf(e,uf);return()=>{let t=Lf(e,cf)&&v;null==g||g.finish({isTidy:t,renewsCopy:!0===y}),null==c||c()}})(u,{scope:o,purpose:e,isNewWork:d,
ir:null==n?Gt:n(f)}),null==h||h();for(let e of a)this.tasks.push(e);return f}},Pf=(e,t,r,{scope:n=ha(e),cr:l,ir:i=()=>({}),until:s}={})=>{let o=new _f(e,n),a=t===Ve||s!==Gt,u=()=>{
for(var e;;){let n=o.lr({purpose:t,isDivisible:a,open:o.open,change:r,ir:i});if(null==(e=null==s?Gt:s(n))||e)return n}};try{return fa(e,n).lock._(()=>{try{return u()}catch(e){if(!dr(e,
R))throw e;return o.sr(e.message),u()}},l)}finally{o.finish()}},Gf=(e,t,r=ha(e))=>{let n,l,i=()=>Pf(e,nt,t,{scope:r});try{if(n=Jf(e,r,new Ch(fa(e,r).open())),n.tt.st.ce.migrating)return i();
l=t(n)}catch(e){if(!dr(e,R))throw e;return i()}return Yh(n.state,n.now)&&ql(()=>Pf(e,nt,()=>{},{scope:r})),l},zf=(e,t)=>e[[t,"App"].join("")],Zf=e=>{let t=zf(e,"Mail");return ql(()=>{
var e;return null==(e=null==t?Gt:t.getRemainingDailyQuota)?Gt:e.call(t)})},Xf=(e,t)=>({type:ee,message:yr($a(cr(e)),1e3),final:t}),Hf=({Ze:e},t,r)=>({...Xf(t,r),stack:er(t,e)}),Kf=(e,
t)=>{let r=Hf(e,t);return Al(r.message)?{type:Z,error:r,left:/mail/i.test(r.message)?Zf(e.Ze):Gt}:r},Yf=e=>{if(typeof e===r)return!0;let t=wr(e)===D?Object.values(e):[];return t.filter(e=>typeof e===r).length>t.length/2},
Qf=(e,t)=>Yf(t)?Gt:ul(t,"result",da(e)),Vf=e=>{var t;let r=e.attempt.delayedBy===Gt?0:Date.now()-(null!=(t=e.dueAt)?t:e.runAt);return Mt(Cr,Ct(Er,r/2))},ed=(e,t)=>dr(t,R)?Xf(`Its data is lost. ${t.message}`,
!0):{type:ae,ms:Vf(e),reason:cr(t)},td="~service",rd="NotStored",nd=(e,t)=>{if(null==t?Gt:t.getResponseCode)throw new Error("A step cannot return a response. Return its getContentText(), or what you need of that.");
return[t].flat().some(Yf)?td:Qf(e,t)},ld=(e,{name:t,result:r})=>{return r&&ve in r&&r.value===td?(n=t,new Proxy({},{get(e,t){if("then"!==t){if(t===Symbol.toStringTag)return rd;throw new fr(j,
`The step ${br(n)} returned a Sheet, a file or the like, which cannot be stored. Return its id or what you need of it.`)}}})):Nu(e,r);var n},id=(e,t)=>{var r;let n=[Di.kept,Di.failed,
Di.history],l=Array.from({length:null!=(r=t.items)?r:t.counts.total},(r,l)=>{var i;let s=e.find(t.seq+1+l,n);return(null==s?Gt:s.kind)===W&&(null==(i=s.origin.batch)?Gt:i.seq)===t.seq?s:Gt});
return{batch:t,items:l}},sd=()=>new fr(lt,'Some of the batch\'s results are no longer kept. They are kept for job.map, and until a batch\'s "onComplete" has finished, unless they outgrow the store. Return less from each job, or configure "overflow".'),
od=(e,{batch:t,items:r})=>{let{counts:n,keptFor:l}=t,i=e=>r.filter(t=>{var r;return t&&(null==(r=Ql(t))?Gt:r.as)===e}).length,s=n.total-n.succeeded-n.failed,o=l&&i(U)>=n.failed&&i(se)>=s;
if(r.includes(Gt)&&!o)throw sd();let a=e.it.Ze.Array.from(r,t=>((e,t)=>{var r,n,l;let i=t&&(null==(r=Ql(t))?Gt:r.as);return t&&i?i!==de?{state:i,error:null!=(l=null==(n=di(t))?Gt:n.message)?l:"It was cancelled."}:t.resultLost?{
state:U,error:`Its result was not kept. ${t.resultLost}`}:{state:i,result:Nu(e,t.result)}:{state:de,result:Gt}})(e,t)),u=a.filter(({state:e})=>e!==de);if(!u[0])return a.map(({result:e})=>e);
let h=`${u.length} of ${r.length} jobs gave no result. The first was item ${a.indexOf(u[0])}: ${u[0].error}`;throw It(new fr(it,h),{outcomes:a})},ad=new WeakMap,ud=new Set,hd=!1,fd=e=>{
let t=ad.get(e);if(t)return t;let r={count:0,lost:0},{constructor:n}=e;return Reflect.defineProperty(e,"constructor",{get(){return r.count++,n}}),ad.set(e,r),r},dd=()=>{let e=[...ud];
return ud.clear(),e},cd=(e,t)=>{let r=t.filter(t=>t!==e),n=[e,...r].reduce((e,{count:t,lost:r})=>e+t-r,0);return t.length>0&&n<=r.length},pd=class{constructor(e){this.waits=e,this.pr=new Set}wr(e,
t){let{waits:r}=this;r.open.has(e)?(dd(),this.last=[t,e,r.mr],r.yr(e,{value:t.value})):this.pr.add(t)}gr(e){this.vr();for(let t of this.pr){let r=(!t.given||cd(...t.given))&&e(t.name);
if(r)return this.pr.delete(t),this.wr(r,t),!0}return!1}vr(){if(!this.last)return;let[e,t,r]=this.last;this.last=Gt,e.given=[t.br,dd()],r===this.waits.mr&&cd(...e.given)&&this.pr.add(e)}},
wd=e=>e.toLowerCase(),md=(e,t)=>t.type===_e&&t.name===e,yd=(e,t)=>{var r,n;return(null!=(r=t.openedAfter)?r:0)-(null!=(n=e.openedAfter)?n:0)},gd=(e,t,r)=>{let n=e.tt.nextSeq();e.tt.nt({
kind:G,seq:n,job:t.seq,nth:n,state:de,startedAt:e.now,...r})},vd=(e,t,r,n)=>{let l=e.tt.rt(t),i=e.tt.st.je(null==n||n),[s]=l.filter(e=>md(r,e)&&e.state===we).sort(yd);if(al(n)>oh&&e.tt.gt++,
s)return Ku(e,Su(e,s,{result:i}));if(l.filter(({type:e})=>e===Pe).length>=100)throw new fr(ge,"The job already keeps 100 signals that it has not waited for, which is the most. This one was not stored.");
gd(e,t,{type:Pe,name:r,result:i}),t.checkpoint.hasLog||Hu(e,t,{type:"beginLog"})},bd=(e,t,r)=>{let n=`jbt.${t}.${r}`;return`${n}.${Wl(n,e)}`},$d=class{constructor(e,t){var r;this.$r=e,
this.kr=t,this.counts=new Map,this.calls=new Set,this.thrown=new Map,this.Ar=new pd(e.waits);let n=null!=(r=null==t?Gt:t.entries)?r:[];this.entries=new Map(n.map(e=>[Au(e),{...e}])),
this.answers=n.reduce((e,{order:t=-1})=>Ct(e,t+1),0)}step(e,t,r){let{entry:n}=this.Tr(Le,e);return this.open(n,{...r,run:t})}Sr(e,t,{until:r,params:n}){let{entry:l,isNew:i}=this.Tr(e,
t);return i&&(l.until=r,e===_e&&(l.openedAfter=this.answers),this.$r.Dr({...l,params:n,result:Gt,isNew:i})),this.open(l)}qr(e,t){let{entry:r,isNew:n}=this.Tr("enqueue",e);if(!n)return Nu(this.$r.jr,
r.result);let l=t();return this.$r.Dr({...r,state:de,result:l,isNew:n}),l}Nr(){if(this.Ar.gr(e=>this.xr(e)))return!0;let e=this.Er();if(!e)return!1;let{entry:t,wait:r}=e,n=this.Cr(e);
return t.order===Gt&&this.update(t,{order:this.answers++}),this.calls.delete(e),t.type===_e&&ve in n&&null!==n.value?this.Ar.wr(r,{name:t.name,value:n.value}):this.$r.waits.open.has(r)&&this.$r.waits.yr(r,
n),!0}Mr(){return this.Rr()!==Gt}Or(){let e=this.Rr(),t=null==e?Gt:e.step;if(e&&t)return e.step=Gt,e.entry.failures||(e.entry.startedAt=Date.now()),{run:t.run,children:[],finish:r=>this.Fr(e,
t,r)}}waiting(){let e=[...this.calls].filter(({entry:e})=>e.until!==Gt||e.type!==Le);if(0===e.length)return;let t=e.map(({entry:e})=>e).filter(({type:e})=>e!==Le&&e!==Je),r=[...new Set(t.map(Ad))],
n=r.length>3?` and ${r.length-3} more`:"";return{type:V,what:r.length>0?r.slice(0,3).join(d)+n:Gt,until:eo(e.map(({entry:e})=>e.until)),entries:t.map(Au)}}Ur(e,t){var r;return this.thrown.has(e)?{
...null!=(r=this.thrown.get(e))?r:t,final:!0}:Gt}Tr(e,t){var r;let n=Au({type:e,name:t,nth:0}),l=null!=(r=this.counts.get(n))?r:0,i=Au({type:e,name:t,nth:l}),s=this.entries.get(i);
if(!s&&this.entries.size>=1e4)throw new fr(N,"A job may have 10000 steps and waits. Divide the work among children, or hand the rest to a new job.");if(this.counts.set(n,l+1),s)return{
entry:s};let o={type:e,name:t,nth:l,state:we,startedAt:Date.now()};return this.entries.set(i,o),{entry:o,isNew:!0}}open(e,t){let r=this.$r.waits.add(`job.${e.type}(${br(e.name)})`);
return this.calls.add({entry:e,wait:r,step:e.state===we?t:Gt}),r.Wr}xr(e){var t;return null==(t=[...this.calls].filter(({entry:t,wait:r})=>md(e,t)&&this.$r.waits.open.has(r)).sort((e,
t)=>yd(e.entry,t.entry))[0])?Gt:t.wait}Er(){let e,t=Date.now(),r=({entry:e})=>{var t,r;return null!=(r=e.order)?r:Number.MAX_SAFE_INTEGER/2+(null!=(t=e.finishedAt)?t:0)};for(let n of this.calls){
let{entry:l}=n,{type:i,state:s,startedAt:o,until:a=0}=l;i===Je&&s===we&&a<=t&&this.update(l,{state:de,finishedAt:Ct(o,a)}),l.state!==we&&(!e||r(n)<r(e))&&(e=n)}return e}Rr(){var e;
for(let t of this.calls)if(t.step&&(null!=(e=t.entry.until)?e:0)<=Date.now())return t}update(e,t,r){let{result:n,...l}=t;It(e,l,n!==Gt&&{result:{value:n}}),this.$r.Dr({type:e.type,
name:e.name,nth:e.nth,...t,...r&&{failure:r}})}Fr(e,t,r){var n,l,i,s;let{entry:o}=e,{policy:a}=this.$r,u=Date.now();if(o.failures||this.$r.Dr({...o,result:Gt,isNew:!0}),!(st in r))return this.update(o,
{state:de,finishedAt:u,result:r.result});let h=kd(r.thrown,r.failure.message),f=(null!=(n=o.failures)?n:0)+1,d=r.failure.final||f>(null!=(i=null!=(l=t.retries)?l:a.retries)?i:0),c=e.failure={
...r.failure,attempt:f,final:d||Gt};if(d)return this.update(o,{state:U,finishedAt:u,failures:f,error:h},c);let p=u+as(null!=(s=t.backoff)?s:a.backoff,f,Math.random());this.update(o,
{failures:f,error:h,until:p},c)}Cr({entry:e,wait:t,failure:r}){var n,l;let{jr:i}=this.$r,s=({message:e,...n})=>{let{Error:l}=i.it.Ze,s=It(new l(e),n);return this.thrown.set(nr(t.Br,
s),r),{error:s}},o=e.child===Gt||null==(n=this.kr)?Gt:n.maps.get(e.child);if("map"===e.type&&((null==o?Gt:o.batch.keptFor)||!e.error))try{if(!o)throw sd();return{value:od(i,o)}}catch(e){
let t=e;if(![it,lt].includes(t.code))throw t;return s({...t,message:t.message})}return e.state===de?{value:ld(i,e)}:s(null!=(l=e.error)?l:{message:""})}},kd=(t,r)=>{let{name:n=ze,code:l,
status:i}=Object(t),o=t=>typeof t===e||typeof t===s?t:Gt;return{name:String(o(n)),message:r,code:o(l),status:o(i)}},Ad=({type:e,name:t})=>e===_e?`the signal ${br(t)}`:"call"===e?`its child ${t}`:`its children ${t}`,
Td=e=>yr(e.replace(/[?#][^]*/,"").replace(/\/\/[^/]*@/,"//"),200),Sd=(e,t)=>{let r=t.getResponseCode(),n=new fr(ot,`${Td(e)} answered HTTP ${r}.`);return Object.defineProperty(It(n,
{status:r}),"response",{value:t})},Dd=(e,t)=>new fr(ot,`${Td(e)} gave no answer. ${t}`),qd=(e,t)=>new fr($e,`The request to ${Td(e)} may or may not have arrived, because the call that carried it failed. It was not sent again, as its job is not "idempotent". ${t}`),
jd=(e="")=>/ gave no answer| may or may not have arrived/.test(e),Nd=Er,xd=4*Er,Ed=3e4,Cd=Er,Md=4,Rd=({url:e,params:t},r)=>r.getResponseCode()>=400&&!t.muteHttpExceptions?{error:Sd(e,
r)}:{value:r},Od=e=>e.reduce((e,{timeout:t})=>Ct(e,t),0),Fd=class{constructor(e){this.it=e,this.heldUntil=0,this.Ir=0,this.Lr=new Map,this.Jr=new Map,this.size=Ss,this._r=0,this.Pr=0,
this.Gr=0}send(e,t,r){var n,l,i;let s=this.Ir>0?Ct(0,this.heldUntil-Date.now()):0,o=t-s,a=Mt(this.Gr,Od(e));if(o<Ct(5e3,a))return;Tl(s);let u,{items:h,limit:f}=this.zr(this.Zr(e),o,
r),d=h.map(({url:e,params:t,timeout:r})=>({...t,url:e,timeoutSeconds:Ct(1,Ot(Mt(r,f)/xr)),muteHttpExceptions:!0})),c=Date.now();try{u=null!=(l=null==(n=this.it.Pe.fetcher)?Gt:n.fetchAll(d))?l:[]}catch(e){
let r=Date.now()-c,n=r>=f-xr&&Od(h)>f&&t<xd;return{answers:this.Xr(h,e,n),took:r}}return this.Gr=Date.now()-c,this.Hr=Ct(null!=(i=this.Hr)?i:0,this.Gr),this.Pr=0,(++this._r%6==0||this.size<16)&&(this.size=Mt(Ss,
2*this.size)),{answers:this.Kr(h,u,e),took:this.Gr}}Zr(e){let t=this.Ir>0&&e.find(e=>this.Lr.has(e))||e.find(({$r:e,Yr:t})=>this.Jr.has(e)?!this.Jr.get(e):t);if(t)return[t];let r=e.filter(({
Qr:e})=>e!==Gt),n=Mt(...r.map(({Qr:e=0})=>e));return n<16?r.filter(({Qr:e})=>e===n).slice(0,Mt(n,this.size)):(r.length>0?e.filter(({Vr:e})=>e):e).slice(0,this.size)}zr(e,t,r){var n;
let l=Od(e),i=(t-r)/Rt(e.length/Ds),s=i>=2*Ct(5e3,null!=(n=this.Hr)?n:1/0),o=e.every(({Vr:e,Qr:t})=>e&&t===Gt);return i>=l||s&&o?{items:e,limit:i}:{items:e.slice(0,Ds*Ct(1,Ot((t-r)/l))),
limit:t}}Kr(e,t,r){let n=new Map,l=[];if(e.forEach((e,r)=>{let i=t[r],s=(e=>{var t;let r=e.getResponseCode();if(429!==r&&503!==r)return;let n=Wt(e.getHeaders()),l=String(null==(t=n.find(([e])=>/^retry-after$/i.test(e)))?Gt:t[1]).trim(),
i=/^[\d.]+$/.test(l)?Number(l)*xr:Date.parse(l)-Date.now();return isNaN(i)?429===r?Ed:Gt:Mt(Mr,Ct(0,i))})(i);this.Jr.set(e.$r,!0),n.set(e,s===Gt?Rd(e,i):Gt),s!==Gt?(this.Lr.set(e,i),
l.push(s)):this.Lr.delete(e)}),0===l.length)return this.Ir=0,n;l.length<e.length&&(this.size=Mt(this.size,Ct(Ds,e.length-l.length)),this._r=0),this.Ir++;let i=Ct(...l,this.Ir>1?2**this.Ir*xr:xr);
if(this.heldUntil=Ct(this.heldUntil,Date.now()+i),i<=Cd&&this.Ir<=Md)return n;for(let e of r){let t=this.Lr.get(e);t&&n.set(e,Rd(e,t))}return this.Lr.clear(),this.Ir=0,n}Xr(e,t,r){
var n;let l=cr(t),i=((e,t)=>[...t].sort((e,t)=>t.length-e.length).reduce((e,t)=>e.split(t).join(Td(t)),e).replace(/https?:\/\/\S+/gi,Td))(l,e.map(({url:e})=>e));if(Al(i)||/: urlfetch\.$|googleapis\.com\/auth\//.test(i))return new Map(e.map(e=>[e,
{error:new fr(ot,i)}]));let s=e.filter(({url:e})=>`${l} `.includes(` ${e} `)),o=1===e.length?e:1===s.length?s:[];if(!r)for(let{$r:e}of o)this.Jr.set(e,!1);let a=Mt(16,o.length>0?1/0:Rt(e.length/2));
return(e.length>1||(null==(n=e[0])?Gt:n.Qr))&&(this.Pr+=o.length,this.size=Mt(16,this.Pr>2?Rt(this.size/2):this.size),this._r=0),new Map(e.map(e=>e.Vr?o.includes(e)&&!r?[e,{error:Dd(e.url,
i)}]:(e.Qr=a,[e,Gt]):[e,{error:qd(e.url,i)}]))}},Ud="fetch",Wd=1/6,Bd=({en:e,item:t})=>e===Ud&&!t.Vr,Id=(e,t,r)=>{var n;let l=new Map;for(let{seq:t}of e)l.set(t,(null!=(n=l.get(t))?n:0)+1);
let i=t/Rt(e.length/r),s=n=>({alone:Ft(i*Rt(n/r)),cost:t*n/e.length,load:i*n/r});return new Map([...l].map(([e,t])=>[e,s(t)]))},Ld=class{constructor(e,t){this.it=e,this.tn=t,this.rn=!1,
this.items=[],this.nn=!1,this.longest=new Map,this.fetcher=new Fd(e)}get ln(){var e,t;return null!=(t=null==(e=this.items[0])?Gt:e.in)?t:1/0}add(e){this.rn=!0,this.items.push(e)}qe(e){
this.items=this.items.filter(t=>t.seq!==e)}sn(e){if(this.nn)throw new fr(q,`${e} cannot be used in the function of job.together. Call the service itself there.`)}*an(e,t){var r;let n=new Map,
l=0,i=this.un(e).filter(r=>{var i;let{seq:s}=r,o=Bd(r)?Wd*e:0;return n.has(s)||n.set(s,l+=null!=(i=t(s))?i:o),Fs(n.get(s))<=e}),s=null==(r=i[0])?Gt:r.en;if(!s)return;let o=i.filter(e=>e.en===s);
if(s!==Ud)return yield*this.call(s,o.slice(0,Ss),e);let a=this.fetcher.send(o.map(({item:e})=>e),e,(e=>[...new Map(e.map(({seq:e,busy:t})=>[e,t])).values()].reduce((e,t)=>e+t,0))(o.filter(Bd)));
if(!a)return;let u=o.filter(({item:e})=>a.answers.has(e));return this.yr(u,u.map(({item:e})=>a.answers.get(e))),Id(u,a.took,Ds)}un(e){let t=this.items.filter(e=>e.hn);return e<4*this.fetcher.Gr&&t.length>0?t:this.items}*call(e,
t,r){var n;let l=null!=(n=this.longest.get(e))?n:0;if(r<Fs(l))return;let i,s=Date.now();this.nn=!0;try{let r=this.it.Ze.Array.from(t,({item:e})=>e);i=((e,t)=>{let r=Pt(e);if(r&&e.length!==t){
let r=`The function of job.together was given ${gr(t,"item")} and returned ${br(e)}. It must return one result for each item, or nothing.`;throw new fr(j,r)}return Array.from({length:t},
(t,n)=>{let l=r?e[n]:Gt;return wr(l)===ze?{error:l}:{value:l}})})(yield*function*(e){return ya(e)?yield e:e}(e(r)),t.length),this.tn.fn()}catch(e){i=t.map(()=>({error:e}))}this.nn=!1;
let o=Date.now()-s;return this.longest.set(e,Ct(l,o)),this.yr(t,i),Id(t,o,t.length)}yr(e,t){let r=new Set(e.filter((e,r)=>t[r]));this.items=this.items.filter(e=>!r.has(e)),e.forEach((e,
r)=>t[r]&&e.yr(t[r]))}},Jd=class{constructor(e){this.it=e,this.dn=!1,this.cn=!1,this.pn=!1}clear(){let e=this.wn();e!==Gt&&(this.pn=this.wn()!==Gt,this.pn||ka(this.it,ee,`A write to Sheets from outside any job failed: ${e}`))}fn(){
this.dn&&this.rn!==Gt?this.cn=!this.pn:this.flush()}mn(){return!this.cn||this.wn()===Gt}yn(e){let t=cr(e),r="Exception"===(null==e?Gt:e.name)&&!t.includes("://");return this.cn&&r&&(!0===this.rn||/\bcell\b/.test(t))}flush(){
if(this.cn=!1,this.pn)return;let e=Date.now();var t,r,n;t=this.it.Ze,null==(n=null==(r=zf(t,"Spreadsheet"))?Gt:r.flush)||n.call(r),this.rn||(this.rn=Date.now()-e>=20)}wn(){let{rn:e}=this;
try{return void this.flush()}catch(e){return cr(e)}finally{e===Gt&&(this.rn=Gt)}}},_d=[de,at,U,Xe],Pd=({deadline:e})=>e-Date.now(),Gd=({gn:e},t=Date.now())=>e.type===ut&&t>=e.stopsAt,
zd=(e,t,r,n)=>{var l;if(Gd(e))return!1;if(e.isFresh)return!0;if(t.attempt.rescued)return!1;let i=Ws(r,n),s=e=>((e,t,r=0)=>{var n,l;let i=(null==t?Gt:t.longest)===Gt?Gt:Us(t,t.longest,
r),s=(null!=(n=e.policy.timeout)?n:1/0)-(null!=(l=e.attempt.elapsed)?l:0),o=s>As&&(null==t?Gt:t.yields);return e.policy.timeout===Gt||o?null!=i?i:As-3e4:Ct(s,null!=i?i:0)})(e,Es(r,
e),i),o=(null==(l=Es(r,t))?Gt:l.busy)!==Gt?0:Ct(0,...n.map(s));return s(t)+o+e.vn<=Pd(e)},Zd=class{constructor(e,t,r,n=0){this.bn=e,this.waits=t,this.seq=r,this.busy=n,this.$n=0,this.answers=[],
this.kn=!1}add(e,t,r){let{seq:n,busy:l,kn:i}=this;this.$n++,this.bn.add({seq:n,en:t,item:r,in:Date.now(),hn:i,busy:l,yr:n=>{t===Ud&&ee in n&&nr(e.Br,n.error),this.kn||(this.kn=Bd({
en:t,item:r})),this.$n--,this.answers.push([e,n])}})}Nr(){let e=this.answers.shift();return e&&this.waits.yr(...e),e!==Gt}qe(){this.$n>0&&this.bn.qe(this.seq)}},Xd=class{constructor(e,
t){this.G=e,this.An=t,this.Tn=[],this.Sn=[],this.Dn=t}add(e,t,r){var n;let l=t=>{var r;let n=`${this.G}.${++this.An}`;return t.push(e.id===Gt?{...e,childId:n}:e),null!=(r=e.id)?r:n};
return t||!r?l(null!=(n=null==t?Gt:t.children)?n:this.Tn):r.qr(or(e.spec),()=>l(this.Sn))}qn(e){for(let t of this.Tn.splice(0))e.qr(or(t.spec),()=>{var e;return this.Sn.push(t),null!=(e=t.id)?e:t.childId})}jn(e=this.Tn.splice(0)){
this.Sn=this.Sn.concat(e)}Kt(e){var t,r;0!==this.Sn.length&&(e.children=(null!=(t=e.children)?t:[]).concat(this.Sn.splice(0)),e.childIds=(null!=(r=e.childIds)?r:0)+this.An-this.Dn,
this.Dn=this.An)}},Hd=class{constructor(e,t){this.job=e,this.Nn=!1,this.value=hl(e.checkpoint.cursor,t),this.last=Jt(e.checkpoint.cursor)}P(t){if(ya(t))throw new Error("The handler yielded a promise. Make it an async function*, and use await.");
let r=ul(t,oe,8192),n=Jt(r);if(this.firstYield===Gt){if(this.firstYield=Rl(null!=(l=Jt(r,(t,r)=>Ut((t=>typeof t!==e?Number(t):"~"===t[0]?Number(t.slice(1)):Date.parse(t))(r)-Date.now())<1e3?0:r))?l:""),
this.xn(n))throw new Error('The generator started over instead of going on. Begin from job.cursor, which is the last value that it yielded. If it keeps its place elsewhere, as in a status column, give it "idempotent".');
this.Nn=this.firstYield===this.job.checkpoint.firstYield&&n!==this.last}var l;let i=n===this.last||this.Nn?this.job.policy.idempotent?"yield":Gt:oe;return[this.value,this.last]=[t,
n],{cursor:{value:r,firstYield:this.firstYield},moved:i}}xn(e){let{attempt:t,checkpoint:r,policy:n}=this.job;return!(!t.suspended||n.idempotent)&&(e===Gt||[this.firstYield,Rl(e)].includes(r.firstYield))}},
Kd=2e3,Yd=class{constructor(e){this.En=e,this.mr=0,this.open=new Set,this.Cn=[],this.answers=0}add(e){let t=()=>{},r=new this.En((e,r)=>{let n=r;t=t=>ee in t?n(t.error):e(t.value)});
r.catch(()=>{});let n={label:e,Wr:r,br:fd(r),Br:new Error,scope:this.scope,Mn:this.answers,mn:t};return this.open.add(n),this.Rn(),n}yr(e,t){this.open.delete(e),ee in t&&0===e.br.count&&this.Cn.push(e),
this.scope=e.scope,this.answers++,e.mn(t)}Rn(){var e;this.mr++,null==(e=this.wake)||e.call(this)}On(){return new Promise(e=>this.wake=e)}Fn(){return[...this.open,...this.Cn].find(e=>0===e.br.count||this.open.has(e)&&e.Mn===this.answers)}},
Qd=(e,t)=>{let r;try{r=e()}catch(e){return t({error:e})}if(!ya(r))return t({value:r});r.then(e=>t({value:e}),e=>t({error:e}))},Vd=class{constructor(e){this.waits=e}run(e){Qd(e,e=>{
this.given=e,this.waits.Rn()})}resume(){this.run(()=>{var e;return null==(e=this.Un)?Gt:e.next()})}Wn(){let{given:e}=this;if(this.given=Gt,!e||ee in e)return e;if(this.Un){let{done:t,
value:r}=e.value;return t?{value:r}:{yielded:r}}return["Generator","AsyncGenerator"].includes(wr(e.value))?(this.Un=e.value,this.resume(),this.Wn()):e}*close(){let{Un:e}=this;if(!e)return;
let t=!1;Qd(()=>e.return(Gt),()=>t=!0),t||(yield ga(Kd,()=>t))}},ec=q,tc=({Bn:e},t,r,n)=>{let l=(e,t)=>Yn(e,`The name in ${t}`,ec),s=(e,t)=>(((e,t,{id:r,unique:n,spec:l})=>{let{group:s}=l.policy;
if(r!==Gt||n!==Gt)throw new fr(i,`${t} takes no "id" or "unique". It never adds a child twice.`);if(s!==Gt&&s===e.policy.group&&l.queue===e.queue)throw new fr(i,`${t} cannot wait for a job of its own group, which would wait for it.`)})(r,
`job.${e}`,t),n.workflow(`job.${e}`).Sr(e,or(t.spec),{params:t}));return{step(t,r,i){let s=Qn(r,"The second argument of job.step",ec);return n.workflow(ht).step(l(t,ht),s,e.step(i))},
sleep(e){let t=mr(e)?parseInstant(e,"The time to sleep until",()=>"UTC"):Date.now()+parseDuration(e,"The time to sleep");return n.workflow("job.sleep").Sr(Je,Je,{until:t})},waitFor(e,
t){let{timeout:r}=rl(t,ft,{timeout:parseDuration}),i=r===Gt?Gt:Date.now()+r,s=wd(l(e,ft));return n.workflow(ft).Sr(_e,s,{until:i})},call(t,n,l){return s("call",e.job(r.queue,t,n,l))},
map(t,n,l){return s("map",e.batch(r.queue,t,n,l))},tokenFor(e){return((e,t,r)=>{return bd(e,t,(n=r,Utilities.base64EncodeWebSafe(n,Utilities.Charset.UTF_8).replace(/=+$/,"")));var n})(t.state.secret,
r.seq,wd(l(e,"job.tokenFor")))}}},rc=class{constructor(e=0){this.stretch={time:0,busy:0,load:0},this.cost=0,this.times={from:Date.now(),elapsed:e,stretch:0}}get elapsed(){var e;return this.times.elapsed+Date.now()-(null!=(e=this.In)?e:Date.now())}run(){
this.In=Date.now()}Ln(e){let t=this.elapsed-this.times.elapsed;this.In=Gt,this.stretch.busy+=t,this.add({alone:t,cost:t,load:t}),e&&(this.stretch={time:0,busy:0,load:0})}pt(){var e;
null!=(e=this.times).shared||(e.shared={busy:0,load:0,cost:0})}add({alone:e,cost:t,load:r}){let{times:n,stretch:l}=this;n.elapsed+=e,n.stretch=Ct(n.stretch,l.time+=e),l.load+=r,this.cost+=t,
n.shared&&(n.shared={busy:Ct(n.shared.busy,l.busy),load:Ct(n.shared.load,Ft(l.load)),cost:Ft(this.cost)})}},nc=class{constructor(e,t,r,n){var l,i;this.worker=e,this.jr=t,this.job=r,
this.kr=n,this.state="new",this.Jn=!1,this.hasMoved=!1,this._n=!1,this.Pn=new Map,this.Gn=0,this.waits=new Yd(e.it.Ze.Promise);let s=null==(l=Es(t.state.timings,r))?Gt:l.busy;this.zn=new Zd(e.bn,
this.waits,r.seq,s),this.handler=new Vd(this.waits),this.Zn=new rc(r.attempt.elapsed),this.position=new Hd(r,e.it.Ze),this.children=new Xd(t.tt.ot(r.seq),null!=(i=r.checkpoint.children)?i:0),
this.result={seq:r.seq,outcome:{type:K},at:Date.now()},this.Xn=!r.attempt.suspended}get Hn(){let{$n:e,answers:t}=this.zn,r=this.handler.Un!==Gt||e+t.length===0;return this.state===Be&&r}Kn(e){
let{suspended:t,elapsed:r}=e.attempt;return this.Hn&&!0===t&&r===this.Zn.elapsed&&!hi(e,Date.now())}get Yn(){let e=this.waits.mr!==this.Gn;return this.state===I&&(this.zn.answers.length>0||e)}On(){
return this.waits.On()}Qn(){let{seq:e,outcome:t,ran:r}=this.result;this.result={seq:e,outcome:t,at:Date.now(),ran:r},this.Pn.clear()}*Vn(){var e;let{it:t}=this.worker;t.el=this.job.seq,
this.Zn.run();let r=null!=(e=this.tl())?e:yield*this.advance();r&&(yield*this.end(r)),t.el=Gt,this.Gn=this.waits.mr;let{result:n,Zn:l}=this;l.Ln(this.Hn),(this.handler.Un||this.log)&&(l.times.yields=!0),
this.state!==me&&(n.outcome=this.Hn?{type:Q,elapsed:l.elapsed}:{type:K}),n.at=Date.now(),this.Pn.size>0&&(n.log=[...this.Pn.values()]),this.children.Kt(n)}*close(){this.state=me,this.zn.qe(),
yield*this.handler.close()}cursor(){return this.position.value}timeLeft(){var e;let t=(null!=(e=this.job.policy.timeout)?e:1/0)-this.Zn.elapsed;return Ct(0,Mt(Pd(this.worker),t))}progress(e){
let{job:t}=this;this.result.progress=e,Lu(this.jr,"progress",{...t,checkpoint:{...t.checkpoint,progress:e}})}decide(e,t=!1){this.rl||(this.rl=e,t&&e.type===ae&&(this.nl=Date.now()+e.ms))}addChild(e){
var t;let r=null==(t=this.kr)?Gt:t.entries.some(e=>!ku(e));return this.children.add(e,this.waits.scope,r?this.ll():this.log)}together(e,t){let r=e===Ud?"job.fetch()":"job.together()";
this.worker.bn.sn(r);let n=this.waits.add(r);return this.state!==me&&(this.Zn.pt(),this.zn.add(n,e,t)),n.Wr}workflow(e){this.worker.bn.sn(e);let t=t=>new fr(q,`${e} cannot be used ${t}`);
if(this.handler.Un)throw t("in a generator. Make the handler an async function, and each stretch a step.");if(this.waits.scope)throw t("inside a step's function. Await it before or after that step.");
return this.ll()}ll(){if(this.log)return this.log;let{jr:e,waits:t,job:r}=this;return this.log=new $d({jr:e,waits:t,policy:r.policy,Dr:e=>this.Dr(e)},this.kr),this.children.qn(this.log),
this.log}Dr(e){if(this.state===me)return;let t=Au(e),r=e.order!==Gt;this.Pn.set(t,{...this.Pn.get(t),...e}),(e.state===de||r)&&(this.result.moved=oe),e.type===Le&&(this.hasMoved=!0),
(e.type===Le||r)&&(this.Jn=!0)}tl(){var e;if("new"===this.state)return this.start();this.state===Be&&(this.handler.Un?this.handler.resume():this.il(null==(e=this.log)?Gt:e.Or()))}start(){
var t,n;let{worker:i,jr:o,job:a}=this,u=((e,t,n)=>{var l,i;let{it:s}=e;if(hi(n,Date.now())){let e=Br(null!=(l=n.policy.expiresAfter)?l:0);return Xf(`The job expired: it had not finished ${e} after it fell due.`,
!0)}let o=si(n).run,a=ca(s,o);if(!a)return(({it:e},t)=>{let n=$r(t,[...e.ze.keys(),...(l=e.Ze,Bt(l).filter(e=>bl(e)&&typeof yl(l,e)===r))]);var l;return Xf(`The function "${t}" was not found.${n} ${dl}`)})(e,
o);let{subject:u}=n.origin;if((null==u?Gt:u.kind)===W&&u.resultLost&&!n.data){let e="To run this callback, retry it with the result as its data.";return Xf(`The job succeeded, but its result could not be kept. ${u.resultLost} ${e}`,
!0)}let h,f,d=null==(i=s.ze.get(o))?Gt:i.validate;try{let e=e=>Nu(t,e);h=d&&n.input?e(n.input):Cu(t,n,e),f=u&&Fu(t,u)}catch(t){return dr(t,O)&&e.problems.push({code:O,message:t.message}),
ed(n,t)}try{return{...a,subject:f,data:d?d(h):h}}catch(e){return Hf(s,e,!0)}})(i,o,a);if("type"in u)return u;let{run:h,owner:f,data:d,subject:c}=u,p=((t,r,n,i,o)=>{var a,u;let{it:h,
Bn:f}=t,d={timeLeft:()=>o.timeLeft(),progress:(e,t)=>o.progress(((e,t,r)=>{if(typeof t!==s)throw kr("The progress","a number from 0 to 100",t,{code:ec});let{name:n,run:l}=si(e);return{
percent:Mt(100,Ct(0,t||0)),...r!==Gt&&{note:yr(cr(r),200)},...(n||e.steps.length>1)&&{step:null!=n?n:l}}})(n,e,t)),snooze(e,t){let r=parseDuration(e,"The time to snooze");o.decide({
type:ae,ms:r},rl(t,"job.snooze",{wholeQueue:Hn}).wholeQueue)},fail(e){let{message:t}=Hf(h,null!=e?e:"The handler called job.fail()."),r=(null==e?Gt:e.stack)?e:new Error(t);o.decide({
...Hf(h,r,!0),message:t})},enqueue:(e,t,r)=>o.addChild(f.job(n.queue,e,t,r)),enqueueMany:(e,t,r)=>o.addChild(f.batch(n.queue,e,t,r)),together:(e,t)=>o.together(Qn(e,"The first argument of job.together",
ec),t),fetch:(t,r)=>o.together(Ud,((t,r,n,i)=>{var s,o,a;let u=q;if(!t.Pe.fetcher){let e=`JobBroker.configure({ fetcher: ${["UrlFetch","App"].join("")} });`;throw new fr(O,`job.fetch needs this line at the top level of the script: ${e}`)}if(typeof n!==e||""===n.trim())throw kr("The URL of job.fetch",
"text",n,{code:u});if(null!=i&&wr(i)!==D)throw kr("The parameters of job.fetch",l,wr(i),{code:u});let h={...i};var f;h.headers&&(h.headers={...h.headers}),f=h.payload,wr(f)!==D||"getBytes"in f||"getBlob"in f||(h.payload={
...h.payload});let d=Number(null!=(s=h.timeoutSeconds)?s:Nd/xr)*xr;if(!(d>0))throw kr('"timeoutSeconds"',"a positive number",h.timeoutSeconds,{code:u});let c=String(null!=(o=h.method)?o:h.payload?"post":"get").trim().toLowerCase();
return h.method&&(h.method=c),{url:n.trim(),params:h,timeout:d,Vr:!0===r.policy.idempotent||"get"===c,$r:n.replace(/^[^/]*\/\/|[/?#][^]*/g,""),Yr:jd(null==(a=r.errors[r.errors.length-1])?Gt:a.message)}})(h,
n,t,r)),...tc(t,r,n,o)};return{data:i,id:r.tt.Z(n),attempt:ai(n),scheduledFor:ju(r,null!=(u=null==(a=n.origin.schedule)?Gt:a.slot)?u:ui(n)),get cursor(){return o.cursor()},...ll(d,
"job.")}})(i,o,a,d,this),w=null!=(t=a.startedAt)?t:Date.now();a.attempt.suspended||ql(()=>Lu(o,"started",{...a,startedAt:w})),(null==(n=this.kr)?Gt:n.entries.some(({type:e})=>e===_e))&&function(e){
if(!hd){hd=!0;for(let t of["race","any"]){let r=Reflect.get(e,t);Reflect.set(e,t,function(e){let t=[...e],n=t.filter(e=>"Promise"===wr(e)).map(e=>[e,fd(e).count]),l=r.call(this,t),
i=!1,s=()=>i=!0;l.then(s,s);for(let[e,t]of n){let r=fd(e),n=()=>i&&(r.lost++,ud.add(r));e.then(n,n),r.count=t+1}return l})}}}(i.it.Ze.Promise),this.result.ran=It(this.Zn.times,{from:Date.now()}),
this.handler.run(()=>h.call(null!=f?f:p,d,null!=c?c:p))}*advance(){var e,t;let{waits:r,handler:n}=this;for(let l=40;;){if(this.sl)return this.sl;let i=n.Wn();if(i)return this.ol(i);
let{mr:s}=r,o=()=>n.given!==Gt,a=r.open.size>0||this.worker.bn.rn;if(yield a?ga(l,o):r.On(),r.mr!==s||this.Nr())l=40;else{if(null==(e=this.log)?Gt:e.Mr())return!this.hasMoved&&!this.job.checkpoint.hasLog&&ph(this.jr.tt.st)||this.pause();
if(this.zn.$n>0)return this.wait();if(!(l<Kd))return r.open.size>0&&(null==(t=this.log)?Gt:t.waiting())||this.wait();l=Kd}}}Nr(){var e;try{return this.zn.Nr()||!0===(null==(e=this.log)?Gt:e.Nr())}catch(e){
return this.sl=ed(this.job,e),!0}}ol(e){var t;let{it:r}=this.worker;if(ee in e)return this.al(e.error);if("yielded"in e)return null!=(t=this.ul())?t:this.hl(e.yielded);let n=this.waits.Fn();
return n?((e,{label:t,Br:r})=>Hf(e,nr(r,new Error(`The handler returned before ${t} had ended. An "await" is missing.`)),!0))(r,n):((e,t,r)=>{if(!1===r)return Xf("The handler returned false.");
try{return oi(t)?{type:Y,result:Qf(e,r)}:{type:Y,result:ul(r,"result",da(e))}}catch(e){return oi(t)?{type:Y,resultLost:yr(cr(e),1e3)}:Xf(`The next step cannot be given this one's result: ${cr(e)}`,
!0)}})(r,this.job,(l=e.value,wr(l)===rd?Gt:e.value));var l}al(e){var t;this._n||(this._n=this.worker.tn.yn(e));let r=Kf(this.worker.it,e);return r.type===ee&&(null==(t=this.log)?Gt:t.Ur(e,
r))||r}hl(e){let{result:t}=this;try{let{cursor:r,moved:n}=this.position.P(e);t.cursor=r,t.moved!==oe&&(t.moved=n)}catch(e){return Xf(e,!0)}return this.children.jn(),this.Jn=this.hasMoved=!0,
this.pause()}pause(){var e;this.state=Be,this.zn.kn=!1;let{timeout:t=1/0}=this.job.policy;return this.Zn.elapsed>t?(e=>({...Xf(`The job ran past its timeout of ${Br(e)}.`),timeout:!0}))(t):null!=(e=this.rl)?e:this.ul()}wait(){
return this.state=I,this.ul()}il(e){e&&(this.waits.scope=e,Qd(e.run,t=>{this.state!==me&&this.Fr(e,t),this.waits.Rn()}))}Fr(e,t){var r;this.waits.scope=Gt;let n=null!=(r=this.rl)?r:(({
it:e,tn:t},r,n)=>{let l;try{if(ee in r)throw r.error;return t.fn(),l=!0,{result:nd(e,r.value)}}catch(e){let t=n(e);return t.type===Z?t:{thrown:e,failure:{...t,final:l}}}})(this.worker,
t,e=>this.al(e));"type"in n?this.sl=n:(e.finish(n),st in n||this.children.jn(e.children))}ul(){try{return void this.worker.tn.fn()}catch(e){return Kf(this.worker.it,e)}}*end(e){var t;
let r=null!=(t=this.rl)?t:e;yield*this.close();let n=this.ul(),l=r.type===ee?r:null!=n?n:r;l.type!==Y&&l.type!==ae||this.children.jn(),this.result.outcome=l,this.Jn=!0}},lc=(e,t)=>{
var r;let n=new Map;for(let l of e){let e=t(l);(null==(r=n.get(e))?Gt:r.push(l))||n.set(e,[l])}return n},ic=e=>`mark:${e.worker}`,sc=(e,t,r)=>{let n=`["${t.id}",${r}]`,l=r.length>32e3?Pl(n,
ce):n;return l.length<=99e3&&e.Le(ic(t),l)},oc=(e,t)=>ql(()=>{let r=Dl("Reading a checkpoint",()=>e.Ie(ic(t))),{value:n,format:l}=(null==r?Gt:r.startsWith("["))?{value:_t(r),format:Jl}:zl(r,
"A checkpoint"),[i,s]=n;if(i===t.id)return l<Jl?(({reports:e,inFlight:t})=>{let r=e.map(({outcome:e,cursor:t,firstYield:r,children:n,...l})=>{var i;return{...l,outcome:{...e,type:e.kind},
countedAt:null==(i=l.ran)?Gt:i.from,cursor:t&&{...t,firstYield:r},moved:t&&"yield",childIds:null==n?Gt:n.length,children:null==n?Gt:n.map(e=>({...e,spec:e.recipe,createdAt:l.at}))}}),
n=e.flatMap(({outcome:e,at:t})=>{var r;return e.wholeQueue?t+(null!=(r=e.ms)?r:0):[]});return{results:r,inFlight:t===Gt?[]:[t],heldUntil:n.pop()}})(s):s}),ac=(e,t)=>{e.Le("farewell",
Jt(t))},uc=({it:e},t)=>{let r=t=>{var r;return t.origin.role&&(null==(r=e.ze.get(si(t).run))?Gt:r.hooks)};return lc(t.filter(r),e=>r(e))},hc=class{constructor(e,t,r=[]){this.St=e,this.pt=t,
this.all=r,this.fl=[]}dl(e){let{St:t,pt:r}=this,n=Date.now();return t?e>=Mt(r,t.count)?1/0:Ct(bs(this.all,t.per,t.count-e,n),bs(this.fl,t.per,r-e,n)):n}count(e){this.St&&(this.all=Ls(this.all,
this.St,e,1),this.fl=Ls(this.fl,this.St,e,1))}},fc=class{constructor(e,t){this.store=e,this.cl=t,this.pl=new Map,this.Jn=!1,this.wl=!1,this.ml=!1,this.writtenAt=Date.now(),this.Q=1===t.gaps.length?ds(t):[]}get count(){
return this.pl.size}add(e){let t=e.state===me&&this.cl.hasCheckpoints;this.pl.set(e,t?Jt(e.result):Gt),this.Jn||(this.Jn=e.Jn),this.wl||(this.wl=e.Jn),e.Jn=!1}checkpoint(e,t){let{cl:r}=this,
n=e.length>1?t:Gt,l=e.every(e=>this.Q.includes(e))&&n===Gt&&!this.ml;if(!r.hasCheckpoints||l&&!this.Jn)return!0;let i=[];this.pl.forEach((e,{result:t})=>i.push(null!=e?e:Jt(t)));let s=Jt({
inFlight:e,active:n,heldUntil:this.heldUntil}),o=`{"results":[${i.join(",")}],${s.slice(1)}`,a=r.slots>1?4e5:32e3;return!(!(o.length<=a&&sc(this.store,r,o))&&this.wl||([this.Q,this.Jn,
this.ml]=[e,!1,n!==Gt],this.writtenAt=Date.now(),0))}journal(e){return{results:this.results(),inFlight:e,heldUntil:this.heldUntil}}yl(){let e=this.results().map(({seq:e,at:t,countedAt:r})=>({
seq:e,at:t,countedAt:r,outcome:{type:K}}));return{results:e,isolate:e.length,heldUntil:this.heldUntil}}results(){return[...this.pl.keys()].map(({result:e})=>e)}},dc=class{constructor(e,
t,r){this.worker=e,this.claim=t,this.pl=r,this.calls=0,this.servedAt=Date.now(),this.ended=0,this.isClosed=!1,this.gl=!1,this.vl=!1,this.Nt=!1;let{cl:n,jobs:l,bl:i,jr:s,St:o,starts:a}=t;
var u;this.$l=i.flatMap(({seq:e})=>{var t;return null!=(t=r.get(e))?t:[]}),this.kl=l.slice(),this.Al=Date.now()+t.Tl,this.Sl=new fc(s.store,n),this.Dl=new hc(o,n.starts,a),this.timings=s.state.timings,
this.room=(u=s.tt.st,Ct(2e3,Mt(32e3,fh(u)/2)))}*run(){let{worker:e,Sl:t}=this,{tn:r}=e;for(e.it.ql=!1,r.clear(),r.dn=!this.claim.cl.hasCheckpoints;!this.gl&&(yield*this.jl()););return!this.Nt&&r.mn()?t.journal(this.$l.filter(e=>!e.Hn).map(cc)):(yield*pc(this.pl),
t.yl())}*jl(){let{worker:e,$l:t}=this,r=t.find(e=>e.Yn);if(r)return Date.now()-this.servedAt<=Ts&&(yield*this.Nl(r));if(this.Sl.count>0&&this.xl())return!1;let n=Date.now()-e.bn.ln>Ts,
l=t.find(({state:e})=>e===Be);if(!n){if(l)return yield*this.resume(l);if(yield*this.El())return!0}return 0===t.length?this.Cl():!this.gl&&!this.Ml()&&(yield*this.call())}xl(){let e=this.ended*this.worker.vn;
return!0===this.worker.it.ql||this.vl||this.room<0||Date.now()+e>=this.Al}Ml(){let{cl:e,Rl:t,Ol:r}=this.claim;return!(!t||this.isClosed||this.kl.length>0||0===this.Sl.count)&&(r||this.calls>0&&this.$l.length<=e.slots/2)}Fl(e){
var t;return(null==(t=Es(this.timings,e))?Gt:t.busy)!==Gt}inFlight(){let e=this.kl.slice(0,Ct(0,this.claim.cl.slots-this.$l.length)),t=e.findIndex(e=>!this.Fl(e));return[...this.$l.map(cc),
...(t<0?e:e.slice(0,t)).map(({seq:e})=>e)]}checkpoint(e){let t=e&&(this.claim.cl.isolated||!this.Fl(e)),r=t?[...new Set([...this.$l.map(cc),e.seq])]:this.inFlight();return this.gl||(this.gl=!this.Sl.checkpoint(r,
t?e.seq:Gt)),!this.gl}dl(e){let t=this.$l.filter(({Xn:e})=>e).length;return e.attempt.suspended?0:this.Dl.dl(t)}Ul(){let[e]=this.kl;if(!e||this.isClosed||this.$l.length>=this.claim.cl.slots)return;
let t=this.$l.map(e=>e.job);return zd(this.worker,e,this.timings,t)?e:Gt}*El(){var e;let{worker:t,claim:r,pl:n}=this,l=this.Ul();if(!l||this.dl(l)>Date.now()||!this.checkpoint(l))return!1;
this.kl.shift();let i=null!=(e=n.get(l.seq))?e:new nc(t,r.jr,l,r.Wl.get(l.seq));return n.set(l.seq,i),this.$l.push(i),yield*this.Vn(i),!0}Cl(){let e=this.claim.Bl&&!this.gl?this.Ul():Gt,
t=e?this.dl(e):1/0,r=t<this.Al&&!Gd(this.worker,t);return!!(e&&r&&this.checkpoint(e))&&(Tl(t-Date.now()),!0)}*resume(e){var t;let r=Es(this.timings,e.job),n=Ct(e.Zn.times.stretch,null!=(t=null==r?Gt:r.longest)?t:0),
l=this.$l.filter(({Hn:e})=>!e).map(({job:e})=>e),i=Ws(this.timings,l),s=Us(r,n,i)<=Pd(this.worker)&&!Gd(this.worker);return!(e.Hn&&e.hasMoved&&!s||!this.checkpoint(e.job)||(yield*this.Vn(e),
0))}Il(e){var t;if(1===this.$l.length)return 0;let{job:r,Zn:n}=this.pl.get(e),{usual:l,load:i=0}=null!=(t=Es(this.timings,r))?t:{};return l===Gt?Gt:Ct(0,i-n.stretch.load)}*call(){let{
worker:e,Sl:t}=this,{bn:r}=e;if(!this.checkpoint())return!1;if(r.ln===1/0)return yield Promise.race(this.$l.map(e=>e.On())),!0;let[n,l]=[Date.now(),r.fetcher.heldUntil],i=yield*r.an(Pd(e),
e=>this.Il(e));if(!i)return yield*this.Ll();this.calls++,t.writtenAt=this.servedAt=Date.now();for(let[e,r]of i){let l=this.pl.get(e);l.Zn.add(r),this.Jl(l,i.size>10?Date.now():n+250),
t.add(l)}return r.fetcher.heldUntil>l&&this._l(r.fetcher.heldUntil),!0}*Nl(e){let{worker:t}=this;return this.$l.length>1&&Pd(t)+5e3<Fs(t.Pl)?yield*this.Ll():!((Date.now()-this.Sl.writtenAt>1e3||this.claim.cl.isolated)&&!this.checkpoint(e.job)||(yield*this.Vn(e),
0))}*Ll(){for(let e of this.$l.filter(e=>!e.Hn))e.Zn.stretch.time>As/2&&(e.result.outcome={type:"died"}),yield*e.close(),this.Ut(e);return this.worker.Gl=!0,!1}_l(e){var t;this.Sl.heldUntil=Ct(null!=(t=this.Sl.heldUntil)?t:0,
e),this.isClosed=!0,this.vl=!0}Jl(e,t){e.Xn&&(e.Xn=!1,e.result.countedAt=t,this.Dl.count(t))}*Vn(e){var t,r;let{worker:n}=this,{job:l}=e,i=Date.now();yield*e.Vn(),n.isFresh=!1;let{
result:s}=e;if((null==(t=s.ran)?Gt:t.shared)&&(n.Pl=Ct(n.Pl,Date.now()-i)),s.ran&&e.state!==I&&this.Jl(e,s.ran.from),e._n&&(this.Nt=this.gl=!0),e.state!==me)return s.log&&(this.room-=al(null==(r=s.log[s.log.length-1])?Gt:r.result)),
this.Sl.add(e);this.Ut(e),this.ended++,this.timings=Ms(this.timings,l,s),this.room-=(({data:e,policy:t,origin:r},{outcome:n,children:l,log:i})=>{let s=al(l)+al(null==i?Gt:i.map(e=>[e.result,
e.params]));if(n.type===Y&&r.role&&!t.onSuccess)return s;if(n.type===Y)return s+al(n.result);if(n.type!==ee)return s;let{length:o}=n.message;return s+o+(t.onFailure?o+al(e):0)})(l,
s),e.nl&&this._l(e.nl),s.outcome.type===Z&&(this.isClosed=!0)}Ut(e){this.pl.delete(e.job.seq),this.$l=this.$l.filter(t=>t!==e),this.Sl.add(e)}},cc=({job:e})=>e.seq,pc=function*(e,t=new Set){
for(let[r,n]of e)t.has(r)?n.Qn():e.delete(r)&&(yield*n.close())},wc=function*(e,t,r){let n=((e,{jobs:t,jr:r})=>[...uc(e,t)].flatMap(([t,n])=>{e.tn.clear();let l=t.before(n,e=>Nu(r,
e));return e.isFresh&&(e.isFresh=Date.now()-e.it.startedAt<15e3),l}))(e,t),l=new Set(n.map(({seq:e})=>e)),i=t.jobs.filter(({seq:e})=>!l.has(e)),s=i.filter(e=>{var t;return null==(t=r.get(e.seq))?Gt:t.Kn(e)}),
o=new Set([...t.bl,...s].map(({seq:e})=>e));return yield*pc(r,o),((e,t,r,n)=>{let{cl:l,jr:i,bl:s,jobs:o}=t,a=uc(e,[...s,...o]);if(0===a.size)return r;l.hasCheckpoints&&r.results.length>0&&sc(i.store,
l,Jt(r));let u=[...n,...r.results],h=new Map(u.map(e=>[e.seq,e]));for(let[e,t]of a){let r=t.filter(({seq:e})=>h.has(e));e.after(r.map(e=>[e,h.get(e.seq)]))}for(let{outcome:t}of u)t.type===fe&&t.reason&&e.problems.push({
code:dt,message:t.reason});return{...r,results:u}})(e,t,yield*new dc(e,{...t,jobs:i},r).run(),n)},mc=({tt:e},{data:t,input:r})=>({data:e.st.je(t),input:e.st.je(r)}),yc=({tt:e},t,r)=>{
let n=r===Gt?Gt:e.bt(H,r,qi).pop();if(!n||n.kind===t)return n;throw new fr(i,`The id ${br(r)} belongs to an unfinished ${n.kind}, so a ${t} cannot have it.`)},gc=(e,t,r)=>new fr(i,
`The id ${br(e)} belongs to unfinished work of ${t}, so ${r} cannot have it. Put the purpose in the id, as in "invoice-17", or give a job "replace" to overwrite that work.`),vc=(e,
t,r)=>{let n=yc(e,Qe in t?_:W,t.id),l=or(t.spec),i=(null==n?Gt:n.seq)===r||"replace"in t&&t.replace;if(!n||i||ki(n)===l)return n;throw gc(t.id,ki(n),l)},bc=({tt:e},{unique:t,spec:r})=>(t?e.bt("unique",
t,qi):[]).filter(e=>ki(e)===or(r)).pop(),$c=({id:e,unique:t})=>{return[...e===Gt?[]:[uu(e)],...t?[(r=t,`unique:${r}`)]:[]];var r},kc=({tt:e},t)=>{var r;for(let n of $c(t)){let l=e.reservations.find(n,
or(t.spec));if(l)return typeof l.holder===s?e.ot(l.holder):null!=(r=l.holder)?r:t.id}},Ac=({tt:e,now:t},r,n)=>{var l,i;if(r.uniqueFor)for(let s of $c(r)){let o=s===uu(null!=(l=n.id)?l:"")?Gt:null!=(i=n.id)?i:n.seq;
e.reservations.add(s,{owner:ki(n),until:t+r.uniqueFor,holder:o})}},Tc=(e,t,r={})=>{var n,l,i;let{tt:s,state:o}=e,a=vc(e,t,r.caller),u=null!=a?a:bc(e,t),h=u!==Gt&&u.seq===r.caller;if(u&&!h&&(!a||!t.replace))return{
id:s.Z(u)};let f=u?Gt:kc(e,t);if(f!==Gt)return{id:f};if(a&&!h&&!ps(o,a.seq)&&!(({attempt:e,checkpoint:t})=>!0===e.suspended||t.step!==Gt||!0===t.hasLog)(a))return((e,t,r)=>{var n,l,
i;let{group:s}=t.policy,o=s===Gt?Gt:Gi.group(t.queue,s),a=null!=(l=null==(n=t.lines)?Gt:n.names.filter(e=>e!==o))?l:[],u=r.spec.policy.group===s&&r.spec.queue===t.queue||r.spec.policy.group===Gt?null==(i=t.lines)?Gt:i.place:e.tt.nextSeq(),
h={...mc(e,r),id:t.id,unique:r.unique,origin:t.origin,lines:a.length>0||u?{names:a,place:u}:Gt};Hu(e,...Gu(e,ni(t.seq,r,h)))})(e,a,t),{id:s.Z(a)};let d=u&&Gi.successors(u.seq);d&&!(null==(n=u.lines)?Gt:n.names.includes(d))&&Hu(e,
u,{type:"joinLine",name:d});let c={...mc(e,t),id:null!=(l=t.id)?l:t.childId,unique:t.unique,origin:null!=(i=r.origin)?i:{},lines:d?{names:[d]}:Gt},p=Hu(e,...Gu(e,ni(s.nextSeq(),t,c),
r.place));return u||Ac(e,t,p),{id:s.Z(p),seq:p.seq}},Sc=(e,t,r={})=>{var n,l,i;let{tt:s}=e,o=null!=(n=vc(e,t))?n:bc(e,t),a=o?s.Z(o):kc(e,t);if(a!==Gt)return{id:a};let u=null!=(l=t.id)?l:t.childId,
h=Na(s.nextSeq(),{...t,id:u},null==(i=r.origin)?Gt:i.parent),f={batch:{seq:h.seq,id:u}};t.items.forEach((n,l)=>{let i=ni(s.nextSeq(),t,{...mc(e,n),origin:f});0===l||i.policy.group===Gt?Hu(e,
...Gu(e,i,r.place)):Hu(e,_u(i),{type:te,isBehind:!0})});let{length:d}=t.items;return Hu(e,h,{type:je,change:{total:d,open:d}}),Ac(e,t,h),{id:s.Z(h),seq:h.seq}},Dc=(e,t,r)=>{var n,l;
let{seq:i,id:s,data:o,input:a,steps:u}=t,h={spec:t,createdAt:e.now,runAt:r+(null!=(l=null==(n=u[0])?Gt:n.delay)?l:0)},f={schedule:{seq:i,id:s,slot:r}},d={names:[Gi.schedule(i)]};return Hu(e,
...Gu(e,ni(e.tt.nextSeq(),h,{data:o,input:a,origin:f,lines:d})))},qc=({tt:e},t)=>[...e.scan(Di.batches)].filter(e=>e.rows&&e.name===t),jc=(e,t)=>qc(e,t).find(({rows:e})=>(null==e?Gt:e.scanAt)!==Gt),
Nc=(e,t,r)=>{var n;let l=t.rows,i={...l,starts:l.starts+1,scanAt:null!=(n=l.scanAt)?n:0,retries:null!=r?r:l.retries};Ku(e,zu(e,t,i,{},!0))},xc=(e,{seq:t,name:r})=>{var n;let l=()=>e.tt.find(t,
[Di.batches,Di.failed]),i=l().counts.failed;for(let t of[...fu(e,l(),U)])t.origin.role===Ze?e.tt.remove(t):i--;return Nc(e,null!=(n=jc(e,r))?n:l(),!0),Hu(e,l(),{type:je,change:{failed:-i,
total:-i}}),i},Ec=({outcome:e})=>e.type!==K&&e.type!==Q,Cc=({tt:e,now:t},r)=>{let n=new Map;return{entries:e.rt(r).map(r=>{let{type:l,state:i,until:s=1/0,child:o}=r,a="map"===l&&i!==we&&e.find(null!=o?o:0,
yu);if(a&&n.set(a.seq,id(e,a)),l!==_e||i!==we||s>t)return r;let u={...r,state:de,finishedAt:s,result:{value:null}};return e.nt(u),u}),maps:n}},Mc=class{constructor(e,t){this.qt=e,this.job=t}nt(e,
t){var r,n;let{isNew:l,params:i,result:s,...o}=e;delete o.failure;let{qt:a,job:u}=this,{tt:h,now:f}=a,d=l?Gt:this.find(Au(o));if(!l&&!d)return;let c={...null!=d?d:{kind:G,seq:h.nextSeq(),
job:u.seq,state:we,startedAt:f},...o,result:null!=(r=h.st.je(s))?r:null==d?Gt:d.result};if(h.nt(c),null==(n=this.pe)||n.set(Au(c),c),l&&c.type===_e&&this.zl(c),!i)return;let p={origin:{
parent:{job:u.seq,entry:c.seq}},place:t},w=Qe in i?Sc(a,i,p):Tc(a,i,p);h.nt({...this.current(c),child:w.seq})}Zl(e){return e.some(e=>{var t;return(null==(t=this.find(e))?Gt:t.state)!==we})}zl(e){
var t;let r=[...this.entries().values()].find(t=>t.type===Pe&&t.name===e.name);r&&(Ku(this.qt,Su(this.qt,e,{result:r.result})),this.qt.tt.remove(r),null==(t=this.pe)||t.delete(Au(r)))}entries(){
var e;return null!=(e=this.pe)?e:this.pe=new Map((()=>[...this.qt.tt.scan(Wi(this.job.seq))])().map(e=>[Au(e),e]))}find(e){let t=this.entries().get(e);return t&&this.current(t)}current({
job:e,seq:t}){return this.qt.tt.get(Wi(e),t)}},Rc=(e,t,r=()=>!0)=>{let n=Mt(2e3,e.wt.pt);for(let l of t){let t=e.tt.lt(l);if(n--<=0||!r(t))return!1;Hu(e,t,{type:ne})}return!0},Oc=({
tt:e},t)=>{let r=t=>({...t,stack:t.stack&&e.ht.Y(t.stack)});return t.type===Y?{...t,result:e.st.je(t.result)}:t.type===ee?r(t):ee in t&&t.error?{...t,error:r(t.error)}:t},Fc=(e,t,r,
n)=>{let l=xu(e,t),i=n.type===ee?n:ee in n?n.error:Gt,s=fi(t,r);if(s){let t=`will be retried after attempt ${s.attempt}`,n=ei(r)?U:(null==i?Gt:i.final)?"has a step that failed":t;$h(e,
`${l} ${n}: ${s.trimmed?null==i?Gt:i.message:s.message}`,tr(null==i?Gt:i.stack)),n===t&&Bu(e,at,r)}else r.attempt.delayedBy&&n.type!==K&&$h(e,`${l} will be tried again: ${r.attempt.delayedBy}`)},
Uc=(e,t,r,n,l)=>{let i=(({it:e},t,r,n)=>{var l;if(t.origin.role!==pt||!(null==(l=e.ze.get(si(t).run))?Gt:l.hooks)||"written"in r&&r.written)return r;let i=ho(t,r,n),s=r.type===Y?r:(null==i?Gt:i.final)&&i;
return s?{type:fe,ms:0,unwritten:s}:r})(e,t,r,null==l?Gt:l.moved),s=Hu(e,t,{type:"ran",outcome:Oc(e,i),at:n,advance:l,random:Math.random()});return Fc(e,t,s,i),i.type===Z&&(({state:e},
t,r,n)=>{var l,i;let{run:s}=si(t),o=null!=(l=e.quotaHolds)?l:[],a=o.find(e=>e.run===s),u=Ct(null!=(i=null==a?Gt:a.until)?i:0,r+(t.policy.idempotent?Cr:Mr)),h=n===Gt?Gt:{left:n,at:r+Cr};
e.quotaHolds=[...o.filter(e=>e!==a),{run:s,queue:t.queue,until:u,check:h}]})(e,t,n,i.left),i.type===fe&&i.holdsFunction&&i.reason&&(({state:e},t,r,n)=>{var l,i;let{run:s}=si(t),o=null!=(i=null==(l=e.quotaHolds)?Gt:l.filter(e=>e.run!==s))?i:[];
e.quotaHolds=[...o,{run:s,queue:t.queue,until:r,sheet:n}]})(e,t,n+i.ms,i.reason),((e,t)=>{var r,n;t.origin.role===pt&&ei(t)&&!t.checkpoint.hasLog&&(null!=(n=null==(r=gu(e,t))?Gt:r.counts.failed)?n:0)>200&&e.tt.remove(t)})(e,
s),s},Wc=(e,t,r)=>{let{outcome:n,at:l,ran:s,cursor:o,moved:a,progress:u,children:h=[],log:f=[]}=r,d=((e,t,r)=>{var n;let l=new Map;try{for(let i of r){if(i.id===Gt)continue;vc(e,i,
t.seq);let r=or(i.spec)+(Qe in i?" in a batch":""),s=null!=(n=l.get(i.id))?n:r;if(s!==r)throw gc(i.id,s,r);l.set(i.id,r)}return}catch(e){if(!dr(e,i))throw e;return e.message}})(e,t,
h);if(d)return void Uc(e,t,{type:ee,message:d,final:!0},l);let c=h.length+f.length>0&&dh(e.tt.st)?-t.seq:Gt;if(((e,t,r,n)=>{let l=t.origin.role===Ze?pt:Gt,i={caller:t.seq,origin:{batch:t.origin.batch,
role:l},place:n},s=0;for(let t of r)Qe in t?Sc(e,t,{place:n}):s+=Number(Tc(e,t,i).seq!==Gt);let o=s>0&&gu(e,t);o&&Hu(e,o,{type:je,change:{open:s,total:s}})})(e,t,h,c),r.scan)return((e,
t,r)=>{e.tt.remove(t);let n=gu(e,t);if(!(null==n?Gt:n.rows))return;let l=r.starts!==n.rows.starts,i={...n.rows,backlog:r.backlog,scanAt:l?0:r.scanAt,retries:l?n.rows.retries:Gt},s=r.backlog-n.rows.backlog;
Ku(e,zu(e,n,i,{total:s,open:s-1},l))})(e,t,r.scan);let p=new Mc(e,t);for(let e of f)p.nt(e,c);let w=e.tt.lt(t.seq),m=f.length>0||Gt;for(let{failure:t}of f)!t||n.type===ee&&n.attempt&&n.message===t.message||(w=Uc(e,
w,{type:K,error:{...t,type:ee}},l));let y={startedAt:null==s?Gt:s.from,cursor:o,moved:a,progress:u,children:r.childIds,hasLog:m},g=((e,t,r)=>{let n=r.type===ue||[Q,K,V].includes(r.type)&&fh(e.st)<6e4?e.rt(t).filter(({
type:e})=>e===Le):[];if(0===n.length)return r;let l=n.map(({result:e})=>e&&ve in e?e.value:null),i=n.flatMap(Ti).reduce((e,t)=>e+Hl(t),ch(l));if(i<195e3)return r;let s=`This job's steps have returned ${vr(i)}, and the store is nearly full. Return less from each step, or configure "overflow" and retry it.`;
return{type:ee,message:s,final:!0}})(e.tt,w,n),v=Uc(e,w,g,l,y);g.type===V&&p.Zl(g.entries)&&Hu(e,v,{type:ne})},Bc=(e,{seq:t,outcome:r,at:n,ran:l})=>{var i;let s=l&&[Y,ee].includes(r.type)?e.tt.get(Di.history,
t):Gt;if(!s||(null==(i=Ql(s))?Gt:i.as)!==se||r.type===Y&&!oi(s))return;let o={type:"ran",outcome:Oc(e,r),at:n,advance:{startedAt:null==l?Gt:l.from}};Vl(ro(s,o,e.now))||Fc(e,s,Hu(e,
s,o),r)},Ic=(e,t,r)=>{var n,l,i;let{tt:s,state:o,it:a,wt:u}=e,{results:h,heldUntil:f=0,isolate:d}=r,c=mi(o,t.queue),p=new Set(ds(t)),w=((e,{level:t})=>{let r=2===t?fh(e):0;return(e,
n,l)=>{if(t<2)return n;let{seq:i,at:s,ran:o,countedAt:a,outcome:u}=n,h=((e,{outcome:t,children:r=[],log:n=[]})=>{let l=!oi(e)||e.policy.onSuccess||e.origin.parent,i=[...[...t.type===Y&&l?[t.result]:[],
...n.map(({result:e})=>e)].filter(e=>al(e)>oh),...[...r,...n.flatMap(({params:e})=>null!=e?e:[])].flatMap(e=>Qe in e?e.items:e).map(e=>e.data)];return 0===i.length?0:ch(i)+12*i.length})(e,
n);return h>0&&h>r?{seq:i,at:s,ran:o,countedAt:a,outcome:wh(e,h)}:(r-=h,u.type===ee?{...n,outcome:{...u,trimmed:!0}}:!(u.type===Y&&0===h&&al(u.result)>oh)||l()&&t<4?n:{...n,outcome:{
type:Y,resultLost:"The store was too full to keep it."}})}})(s.st,u),m=null!=(n=t.saved)?n:0;f>(null!=(l=c.heldUntil)?l:0)&&(c.heldUntil=f);for(let t of h.slice(m,m+u.pt)){t.countedAt&&Js(c,
a.Pe,t.countedAt,1);let r=p.has(t.seq)?s.lt(t.seq):Gt;r?((null!=(i=t.ran)?i:t.outcome.type!==K&&!r.origin.role)&&(o.timings=Ms(o.timings,r,t)),Wc(e,r,w(r,t,()=>{var t;return(null==(t=gu(e,
r))?Gt:t.keptFor)!==Gt}))):Bc(e,t)}if(m+u.pt<h.length)return t.saved=m+u.pt,!1;let y=h.filter(Ec);return c.crashIsolation&&(c.crashIsolation.jobs-=y.length)<=0&&delete c.crashIsolation,
d&&(c.crashIsolation={jobs:d,alone:!1}),o.leases=o.leases.filter(e=>e!==t),!0},Lc=(e,t,r)=>{var n;let{tt:l,state:i,now:s}=e,o=r?null!=(n=r.inFlight)?n:[]:ds(t),a=l.lt(1===o.length?o[0]:null==r?Gt:r.active);
if(a)$h(e,`An execution died while it ran ${xu(e,a)}.`),a.status.type===z&&Uc(e,a,{type:"died"},s);else if(o.length>1){$h(e,`An execution died while it ran jobs of the queue "${t.queue}".`);
let n=r?!0===t.isolated:t.hasCheckpoints;mi(i,t.queue).crashIsolation={jobs:o.length,alone:n}}},Jc=(e,{keptLock:t=[]})=>{for(let r of e.state.timings)t.includes(r.run)&&(r.keepsLock=!0)},
_c=({formerOwners:e=[]},t)=>e.filter(e=>e.owner===t).flatMap(({triggers:e})=>e),Pc=2*Er,Gc=2e3,zc=(e,t,r)=>e!==Gt&&e>r&&e-r<=t?e:Gt,Zc=({it:e,state:t})=>Ys(t).filter(({name:r})=>_s(t,
r,e.Pe)>0),Xc=e=>{let{it:t,state:r,now:n}=e,l=Zc(e).filter(({name:e})=>{var l;let{rateLimit:i={count:1,per:Bs}}=null!=(l=t.Pe.queues.get(e))?l:{};return Hs(r,i,n)});return eo(Qs(l,
t.Pe,n).map(e=>zc(e,Bs,n)))},Hc=function*(e,t,r){let n=r.concurrency>1&&!t.isFresh,l=0;for(let t of r.jobs()){let r=vi(e.state,si(t).run,e.now);if(!r||!r.sheet&&t.attempt.unwritten)n&&t.attempt.rescued||(yield t);
else if(Hu(e,t,{type:"block",on:{type:Z,sheet:!!r.sheet||Gt}}),++l>=e.wt.pt)return}},Kc={code:O,message:`This account installed a shared store, but "sharedStore" is not configured in this execution, so its jobs must wait. ${pr} If that store is no longer used, call JobBroker.uninstall().`},
Yc=({state:e,it:t},r)=>{let n=Ys(e).filter(({name:e,waiting:r})=>r>0&&!t.Pe.queues.has(e)).map(({name:e,waiting:t})=>({code:O,message:`The queue "${e}" is not declared in this execution, so its ${gr(t,
W)} must wait. ${pr}`}));if(e.ownerToken===Gt||t.Pe.sharedStore||n.push(Kc),r)return n;if(e.configured&&!t.Pe.isConfigured&&0===n.length){let t=`Jobs were enqueued under settings that this worker lacks. ${pr}`;
n.push({code:O,message:t}),delete e.configured}if(e.unreported){let{count:t,samples:r}=e.unreported,l=t>r.length?[`And ${t-r.length} more.`]:[],i=[`${gr(t,st)}; see listJobs({ state: 'failed' }).`,
...r];n.push({code:it,message:[...i,...l].join(" | ")}),delete e.unreported}return n},Qc=({state:e},{scope:t,ownerToken:r})=>t===ke&&e.owner!==r,Vc=({state:e,tt:t,now:r},{gn:n},l)=>{
n.type===wt&&null!==t.st.pe&&(e.runtime=gs(e.runtime,ci,r,l))},ep=({state:e},t=0)=>{var r;let{length:n=0}=null!=(r=e.wake.extras)?r:{};return n>0&&n<t},tp=class{constructor(e,t,r){
this.qt=e,this.worker=t,this._t=r,this.Xl=0;let n=(({it:e,state:t})=>{let{handler:r}=t.wake;return!e.Pe.triggerFunction&&r&&$l(e.Ze,r)?r:Gt})(e);Vc(e,t,e.now-t.Hl),delete e.state.stalled,
this.result=this.decide();let{type:l}=this.result,i=l===mt;i&&Vc(e,t,250);let s=r.isFirst&&t.gn.type===ut,o=l===yt||"deposed"===l||s?Gt:$f(e,i);this.ir={Xt:i,triggerFunction:n,extras:o,
fr:Qc(e,r)}}decide(){var e,t;let{qt:r,worker:n,_t:l}=this,{it:i,state:s,now:o}=r,a=null==(e=l.finished)?Gt:e.claim;(null==a?Gt:a.Kl)&&o-a.cl.claimedAt<xr&&s.nextSeq>(null!=(t=i.dr)?t:1/0)&&(this.Xl=n.Xl+1);
let u=((e,t,{finished:r,pl:n,Yl:l})=>{var i;let{tt:s,state:o,now:a}=e,u=o.leases.filter(e=>e.worker===t.id);for(let t of u)if(!Ic(e,t,t.id===(null==r?Gt:r.claim.cl.id)?r.journal:{results:[]}))return;
if(r){let{claim:t,journal:n}=r,s=[...t.jobs,...t.bl];a>t.cl.expiresAt&&((e,t,{results:r})=>{var n,l,i,s;let{tt:o,state:a}=e,u=ks-(null!=(n=a.executionLimit)?n:$s);for(let e of a.leases)e.expiresAt+=u;
a.executionLimit=ks;for(let n of r.filter(({outcome:e})=>e.type===Y)){let r=t.find(({seq:e})=>e===n.seq),u=o.find(n.seq,[Di.pending,Di.failed]);if(!r||!u||u.checkpoint.step!==r.checkpoint.step)continue;
ei(u)&&(u=Hu(e,u,{type:"reopen",isBehind:!1}));for(let e of a.leases)e.gaps=us(ds(e).filter(e=>e!==n.seq));a.timings=Ms(a.timings,u,n);let h=(null!=(l=u.checkpoint.children)?l:0)-(null!=(i=r.checkpoint.children)?i:0);
Wc(e,u,{...n,children:null==(s=n.children)?Gt:s.slice(h),log:Gt})}})(e,u.length>0||l?[]:s,n);for(let e of t.jobs.slice(-1))null==(i=Es(o.timings,e))||delete i.keepsLock}let h=[...n.values()].filter(({
Hn:e})=>!e&&u.length>0);return{bl:h.flatMap(({job:e})=>{var t;return null!=(t=s.lt(e.seq))?t:[]}).filter(({status:e})=>e.type===z),Ql:h.filter(({Xn:e})=>e).length,Hn(e){var t;return!0===(null==(t=n.get(e.seq))?Gt:t.Kn(e))}}})(r,
n,l);if(!u)return{type:yt,isSaved:!1};let h=!l.Yl&&!Qc(r,l);h&&l.isFirst&&((e,{gn:t})=>{"task"===t.type&&(({tasks:e},t)=>{e&&(e.pending=e.pending.filter(e=>e.number!==t))})(e.state,
t.number),t.type===wt&&(((e,t,r)=>{var n,l,i;let s=Da(e).find(({id:e})=>e===r||Number(e)===r),o=e.standing?Se:De;s&&e.predecessor&&[e.predecessor,e[o]].includes(s)&&(qa(e,[s===e.predecessor?null==(n=e[o])?Gt:n.id:e.predecessor.id]),
e[o]=s,delete e.predecessor);let a=null!=s?s:[e.alarm,...null!=(l=e.extras)?l:[]].find(e=>e&&!e.every&&e.at<=t),u=a!==Gt&&!a.every,h=e.ticker&&(s===e.ticker||!zh(e.ticker,t));e.ticker&&h&&(e.ticker.at=t);
let f=e[o];!f||!h&&u||(f.at=t),u&&(qa(e,[a.id]),a===e.alarm?delete e.alarm:e.extras=null==(i=e.extras)?Gt:i.filter(e=>e!==a))})(e.state.wake,e.now,t.uid),null===e.tt.st.pe&&$h(e,"A trigger fired, but there is no job store. If all properties were deleted, the jobs went with them."))})(r,
n);let f=h&&((e,t)=>{var r,n;let{state:l,store:i,it:s,now:o}=e,a=t&&l.leases.some(e=>o>e.claimedAt+e.expected+2e4)?(e=>ql(()=>{var t;return _t(null!=(t=e.Ie("farewell"))?t:"")}))(i):Gt;
for(let t of l.leases){let u=t.worker===(null==a?Gt:a.worker);if(t.expiresAt>o&&!u)continue;let h=oc(i,t);if(!Ic(e,t,null!=h?h:{results:[]}))return!1;let f=u?a.at:t.expiresAt,d=null!=(r=null==h?Gt:h.results.filter(({
countedAt:e})=>e).map(({seq:e})=>e))?r:[],c=h?null==(n=h.inFlight)?Gt:n.filter(e=>!d.includes(e)).length:t.starts;Js(mi(l,t.queue),s.Pe,f,null!=c?c:0),l.runtime=gs(l.runtime,ci,f,f-t.claimedAt),
u&&Jc(e,a),Lc(e,t,h)}return!0})(r,l.isFirst),d=this.Xl<3&&!(l.Vl&&(({state:{sleeper:e}},t)=>e!==Gt&&e.deadline>t.deadline)(r,n)),c=f&&d&&!n.Gl;c&&((e=>{var t;let{tt:r,state:n,now:l}=e;
Rc(e,r.$t("timeout"));let i=null==(t=n.quotaHolds)?Gt:t.filter(t=>((({it:e,now:t},r)=>{var n;if(!r.check||r.check.at>t||r.until<=t)return;let l=null!=(n=Zf(e.Ze))?n:r.check.left;l>r.check.left?r.until=t:r.check={
left:l,at:t+Cr}})(e,t),t.until>l||!Rc(e,r.seqs(zi(Gi.quota(t.run))))));n.quotaHolds=(null==i?Gt:i.length)?i:Gt,(e=>{let{tt:t,store:r,state:n}=e;if(!n.lackingRoom||fh(t.st)<=0)return;
r.space.ie=r.Be().others;let l=fh(t.st);Rc(e,t.seqs(zi(Gi.room)),({attempt:e})=>{var t;return(l-=null!=(t=e.room)?t:0)>=0})})(e)})(r),(e=>{let{tt:t,state:r,wt:n}=e;if(r.paused)return;
let l=[...t.$t("fineSchedule"),...t.$t(P)];for(let r of l.slice(0,Mt(n.pt,500))){let n=t.get(Di.schedules,r),l=Hu(e,n,{type:"fire"});l.runs>n.runs&&Dc(e,l,l.lastAt)}})(r));let p=((e,
t,r,n)=>{var l,i,s,o;let{it:a,state:u,now:h}=e,{bl:f,Ql:d}=r,c=f.map(({seq:e})=>e),p=n&&u.leases.length<20,w=t.gn.type===ut,m=p&&!f[0]?yf(e,w):[],y=f[0]?wf(e,mi(u,f[0].queue),c):((e,
t,r)=>{var n;let l=dh(e.tt.st);return null==(n=r.filter(e=>e.room>0).flatMap(r=>{var n;let[i]=Hc(e,t,r);return i&&zd(t,i,e.state.timings,[])&&(t.gn.type!==wt||(({it:e,state:t,now:r},
n)=>{var l;let{usual:i=0,longest:s=0}=null!=(l=Es(t.timings,n))?l:{};return t.runtimeNeeded=Mt(i,s),!(Ks(t,e.Pe,r)>r||(delete t.runtimeNeeded,0))})(e,i))?{backlog:r,turn:i.attempt.rescued||i.origin.subject&&l?-1:null!=(n=r.queue.servedAt)?n:0}:[]}).sort((e,
t)=>e.turn-t.turn)[0])?Gt:n.backlog})(e,t,m);if(!y)return;let{queue:g,St:v}=y,b=((e,{queue:t,St:r})=>{let{it:n,state:l,now:i}=e;if(!r||n.Pe.cloudTasks||!Hs(l,r,i))return!1;let s=Zc(e).filter(e=>e!==t);
return Qs(s,n.Pe,i).every(e=>e>i+Ts)})(e,y),$=p&&mf(e,g,w),k=$?y:{...y,*jobs(){}},{jobs:A,starts:T,expected:S,slots:D,Tl:q}=((e,t,r,{bl:n,Ql:l},i)=>{var s;let{state:o,now:a}=e,{queue:u,
St:h,room:f}=r,d=Gs(u,h,a,i),c=[],[p,w,m,y]=[l,0,1,0],g=Ts,v=e=>{var t,n;let l=Es(o.timings,e);return m=Ct(m,Mt(f,Rs(l))),y+=Number((null==l?Gt:l.busy)!==Gt),w+=null!=(t=Os(e,l))?t:1/0,
e.origin.role===pt&&m>1&&r.concurrency>Ss&&(g=2e4),e.origin.role!==Ze&&!(e.attempt.rescued||(null==l?Gt:l.keepsLock)||(null==(n=u.crashIsolation)?Gt:n.alone))&&c.length<2e3&&(w<g||(null==l?Gt:l.busy)!==Gt&&y%m>0)},
b=null==(s=n.map(v).pop())||s;for(let l of b?Hc(e,t,r):[]){let e=c.length+n.length===0;if(!l.attempt.suspended&&p>=d||l.attempt.rescued&&!e)break;if(p+=Number(!l.attempt.suspended),
c.push(l),!v(l))break}return{jobs:c,starts:p,expected:w,Tl:g,slots:Ct(n.length,Mt(m,n.length+c.length))}})(e,t,k,r,b?Ts:0),j=[...f,...A],N=v?Ct(D,Rt(v.per*j.length/S)):1/0,x=a.startedAt+(null!=(l=u.executionLimit)?l:$s)+3e3,
E={id:`${t.id}-${++t.leases}`,worker:t.id,queue:g.name,gaps:us(j.map(({seq:e})=>e)),slots:D,starts:Ct(d,Mt(T,N,null!=(i=null==v?Gt:v.count)?i:1/0)),hasCheckpoints:g.crashIsolation!==Gt||j.some(({
policy:e})=>!e.idempotent),isolated:g.crashIsolation&&!0,claimedAt:h,expected:S===1/0?0:Ft(Mt(S,x-h)),expiresAt:x};u.leases.push(E),null!=u.secret||(u.secret=Ul()),g.servedAt=h,((e,
t)=>{for(let r of new Set(t.flatMap(({origin:e})=>{var t,r;return null!=(r=null==(t=e.batch)?Gt:t.seq)?r:[]}))){let t=e.tt.get(Di.batches,r);t&&t.startedAt===Gt&&Hu(e,t,{type:Ne})}})(e,
A);let C=A.filter(e=>e.checkpoint.hasLog&&!r.Hn(e)),M=$&&g.waiting>j.length&&y.Dt(0)>A.length&&!(null==(s=g.crashIsolation)?Gt:s.alone),[R]=j.slice(-1),O=A.length>=g.waiting;return{
cl:E,bl:f,jobs:A,Wl:new Map(C.map(t=>[t.seq,Cc(e,t)])),jr:e,St:v,starts:g.starts,Bl:b,Rl:M,Ol:y.room>D&&!(null==R?Gt:R.attempt.rescued)&&(null==(o=Es(u.timings,R))?Gt:o.busy)===Gt,
ei:O,Kl:!f[0]&&O&&m.every(e=>e===y||t.ti.has(e.queue.name)),Tl:q}})(r,n,u,c);if(p)return{type:gt,claim:p};if(Qc(r,l)){let e=[r.tt.st.ce.triggerNote].find(e=>(null==e?Gt:e.owner)===l.ownerToken);
return{type:"deposed",triggers:_c(s,l.ownerToken),note:e}}if(!f||c&&(e=>{var t,r;let{tt:n,state:l}=e,[i]=l.lackingRoom?n.seqs(zi(Gi.room)):[];if(i===Gt)return!1;let s=fh(n.st),o=Sh(e,
2);if(nh(n.st,0),o||fh(n.st)>s)return!0;let a=(null!=(r=null==(t=n.lt(i))?Gt:t.attempt.room)?r:0)-s;return 0===l.leases.length&&a>0&&a<=l.retention.kept.bytes&&Sh(e,4)})(r))return{
type:yt,isSaved:!0};r.tt.Tt();let w=((e,t)=>{var r,n,l;let{state:i,now:s}=e;if(t.gn.type===ut){let n=null!=(r=Xc(e))?r:1/0;return n+Gc>t.deadline||Gd(t,n)?Gt:n}let o=null!=(n=(e=>{
let{it:t,state:r,now:n}=e;if(!t.Pe.cloudTasks&&!(r.paused||Ks(r,t.Pe,n)>n))return eo([zc(r.timers.fineSchedule,Er,n),Xc(e)])})(e))?n:(({state:e,now:t},r)=>{let{sleeper:n,leases:l}=e;
if(!n||0===l.length||r.leases>0)return!1;let i=n.deadline-t;return n.worker===r.id?t<r.deadline-As+Pc:i>0&&i<=Pc})(e,t)?s+2e3:Gt;if((null==(l=i.sleeper)?Gt:l.worker)===t.id&&delete i.sleeper,
o===Gt||o+Gc>t.deadline)return;let a=i.sleeper;return a&&s<a.until+Gc&&a.until<=o&&(a.deadline-s>Pc||a.deadline>=t.deadline)?Gt:(i.sleeper={worker:t.id,until:o,deadline:t.deadline},
o)})(r,n);return w===Gt?{type:mt,problems:Yc(r,n.ri)}:{type:Je,until:w}}},rp=(e,t)=>{let r,{it:n}=e,{scope:l,cr:i,finished:s}=t,{He:o}=n;try{r=Pf(n,Ve,n=>r=new tp(n,e,t),{scope:l,cr:i,
ir:e=>e.ir})}catch(t){throw dr(t,$e)&&(null==r?Gt:r.result.type)===mt&&e.problems.push(...r.result.problems),t}let{qt:a,result:u,ir:h,Xl:f}=r;It(e,{Hl:a.now,Xl:f}),u.type===gt&&e.ti[u.claim.ei?te:"delete"](u.claim.cl.queue);
let d=null==s?Gt:s.journal.results.filter(Ec);return(null==d?Gt:d.length)&&u.type!==yt&&(e.vn=(n.He-o)/d.length),ep(a,h.extras)&&ql(()=>(({it:e},t,r)=>{let n=e=>({extras:$f(e,!1),qt:e});
for(let l=0;l<2&&!e.Vt&&!e.er;l++){let{extras:l,qt:i}=Pf(e,Ve,n,{scope:t,ir:e=>({extras:e.extras,triggerFunction:r})});if(!ep(i,l))return}})(e,l,h.triggerFunction)),u},np=[2,5,10,20].map(e=>e*xr),
lp=({it:e},t,r)=>{if(!dr(r,ge,E,O))return;let n=e=>{var n,l;let{state:i,now:s}=e,o=(null!=(l=null==(n=i.stalled)?Gt:n.count)?l:0)+1,a=o<=3?0:Mt(Cr,2**(o-3)*Er);return i.stalled={count:o,
until:s+a,reason:yr(cr(r),300)},{Xt:!0,fr:Qc(e,t)}};ql(()=>Pf(e,Ve,n,{scope:t.scope,ir(e){return e}}))},ip=({claim:e,journal:t})=>{let r=e.jobs.filter(e=>t.results.some(({seq:t})=>t===e.seq));
return[...new Set(r.map(e=>si(e).run))]},sp=(e,t)=>{var r,n,l;let{finished:i}=t,[s]=null!=(r=null==i?Gt:i.claim.jobs.slice(-1))?r:[],o=s&&(null==(l=Es(null!=(n=null==i?Gt:i.claim.jr.state.timings)?n:[],
s))?Gt:l.keepsLock);for(let r=0;;r++)try{return rp(e,{...t,Yl:i&&r>0,cr:o&&xr})}catch(n){let l=dr(n,"STORE_BUSY"),s=null==i?Gt:i.claim.jr.store;s&&sc(s,i.claim.cl,Jt(i.journal));let a=l&&(o||r>0)?Gt:np[r];
if((dr(n,$e)||i&&(l||dr(n,E)))&&a!==Gt&&a<Pd(e)){Tl(a);continue}let u=l&&i?ip(i):Gt;if(s&&ac(s,{worker:e.id,at:Date.now(),keptLock:u}),lp(e,t,n),u){let t="A handler that takes the lock must release it. Until it does, its jobs run one to an execution.";
ka(e.it,ee,`The lock stayed taken after ${u.join(d)} had run. ${t}`)}if(l&&o)return;throw n}},op=function*(e,t,r){var n;let l=new Map,i={scope:t,ownerToken:r,pl:l,isFirst:!0};for(;
;){let s=null!=(n=sp(e,i))?n:{type:mt,problems:[]};if(s.type!==yt)if(i={scope:t,ownerToken:r,pl:l,isFirst:!1,Vl:s.type===Je},s.type!==gt){if(yield*pc(l),s.type!==Je)return s;e.isFresh=!1,
Tl(s.until-Date.now())}else i.finished={claim:s.claim,journal:yield*wc(e,s.claim,l)};else s.isSaved&&delete i.finished}},ap=e=>(t=>{let r=t.next();if(!r.done)return e.ri=!0,(async()=>{
for(;!r.done;)r=await Promise.resolve(r.value).then(e=>t.next(e),e=>t.throw(e))})()})(function*(e){let t,{it:r}=e,n=e=>{var t;return null==(t=Ta(r,e,"",()=>{}))?Gt:t()};n(vt);try{t=yield*function*(e){
let{it:t}=e,r=function*(){let t=yield*op(e,Ae);return t.type===mt?t.problems:[]};if(!t.Pe.sharedStore)return yield*r();let{ownerToken:n,wake:l}=Gf(t,({state:e})=>e,Ae),i=n===Gt||ja(l).length>0||l.retired?yield*r():[];
if(n===Gt)return i;let s=yield*op(e,ke,n);return s.type===mt?[...i,...s.problems]:(Pf(t,nt,({state:e,tt:r})=>{var l;null!=(l=r.st.ce).triggerNote||(l.triggerNote=s.note),qa(e.wake,
s.triggers);let i=Cf(t,ke).owner===n;e.ownerToken!==n||i||delete e.ownerToken},{scope:Ae}),[...i,...yield*r()])}(e)}catch(e){throw ka(r,ee,cr(e)),e}finally{n(bt)}t=[...new Map([...e.problems,
...t].map(e=>[e.message,e])).values()];for(let{code:e,message:n}of t)e===O&&ka(r,ee,n);let l=Aa(t.map(({message:e})=>e).join(" | "));if(t[0])throw new fr(t[0].code,`JobBroker: ${l}`)}(e)),
up=e=>({level:"ok",message:e}),hp=(e,t)=>({level:"warning",message:e,mend:t}),fp=(e,t)=>({level:ee,message:e,mend:t}),dp="JobBrokerWakeUpReceived",cp=/^\{"jobBrokerWakeUp":(\d{1,15}),"signature":"[\w-]{43}"\}$/,
pp={name:"overflow",mend:'Check that "overflow" returns a folder that exists and that this account may edit.',run(e){let{folder:t}=fa(e).we;if(!t)return[];let r=`JobBroker-probe-${Fl()}`;
t.B(r,r);let n=t.I(r);return t.remove(r),n===r?up("Files can be written, read and removed."):fp("A file did not keep its text.",this.mend)}},wp={name:"cloud tasks",mend:"Check that the queue exists, that this account may add tasks to it, that the Cloud Tasks API is enabled in the script's Cloud project, and that appsscript.json lists its scope.",
run(e){let t=e.Pe.cloudTasks;if(!t)return[];let r=Pf(e,nt,({state:e})=>(Tf(e).sent++,Tf(e)));return Df(t,r,r.sent,Date.now()),up("Tasks can be created.")}},mp={name:"web app",mend:"Begin doPost with: const reply = JobBroker.consumeRequest(event, globalThis); if (reply) return reply; Then deploy a new version that executes as this account and that anyone can access.",
run(e,t){let r=e.Pe.cloudTasks;if(!r)return[];if(!$l(t,"doPost"))return fp("The script has no doPost.",this.mend);let n=Pf(e,nt,({state:e})=>Tf(e));return((e,t)=>Dl("Calling the web app",
()=>pf(e,e.webAppUrl,t).getContentText()))(r,Sf(n,0)).includes(dp)?up("The web app answers wake-ups."):fp("The web app did not answer a signed wake-up.",this.mend)}},yp=[pp,wp,mp],
gp="Try again in a few minutes. A used-up daily quota takes up to 24 hours.",vp={name:"lock",mend:"Do not hold that lock across slow work, or while calling JobBroker.",run(e){return fa(e).lock._(()=>up("The lock can be taken."))}},
bp={name:"cache",mend:gp,run(e){let{Me:t,G:r}=fa(e),n=Fl();return Dl("Using the cache",()=>(t.cache.put(`${r}probe`,n,60),t.cache.get(`${r}probe`)))===n?up("The cache keeps what it is given."):hp("The cache lost a value at once. Without it, a kill repeats up to 10 s of work.",
gp)}},$p={name:"compression",mend:"Report this as a fault in JobBroker, and enqueue nothing until it is mended.",run(){let e="Z\xfcrich \u6771\u4eac \u{1f642}";return Ml(Cl(e))===e?up("Text survives compression."):fp("Text does not survive compression.",
this.mend)}},kp={name:"time zones",mend:'Set "runtimeVersion": "V8" in appsscript.json. Until then, use no calendar rules.',run(e,t){var r;let n=(e,t)=>new Intl.DateTimeFormat("en-GB",
{timeZone:e,hour:"2-digit"}).format(Date.UTC(2027,t,15,12));if("13,14,21"!==[n($t,0),n($t,6),n("Asia/Tokyo",0)].join())return fp("Intl ignores time zones here.",this.mend);let l=null==(r=t.Session)?Gt:r.getScriptTimeZone(),
i=pa(e);return e.Pe.timeZone||l===i?up(`Intl knows time zones. Schedules with no timeZone() use ${i}.`):hp(`The script's zone is ${l}, but the library is told ${null!=i?i:"its own"}.`,
`Add at the top level of the script: JobBroker.configure({ timeZone: '${l}' });`)}},Ap=[vp,bp,$p,kp],Tp='Leave alone the properties and files whose names begin with "JobBroker".',Sp=({
we:e,space:t},r)=>!e.folder&&r>.85*t.oe,Dp={name:"space",mend:"If the property store is full, delete some of your own properties. Otherwise try again later.",run(e){let t=fa(e),{ours:r,
others:n}=t.Be(),l=`JobBroker uses ${vr(r)} of the property store, and others ${vr(n)}.`;return Sp(t,r)?hp(`${l} It is nearly full.`,'Let jobs finish, or configure "overflow".'):r+n>45e4?fp(`${l} It is full or nearly so.`,
"Delete some of the other properties."):(Dl("Writing a property",()=>{t.Me.properties.setProperty(`${t.G}probe`,"probe"),t.Me.properties.deleteProperty(`${t.G}probe`)}),up(l))}},qp={
name:"store",mend:"Do as the message says. Nothing that is stored has been changed.",run(e){return Gf(e,({tt:{st:e},state:t,store:r})=>{e.$e.pages.forEach(e.$e.load);let n=((e,t)=>{
let r=af(t),n=r.some(({file:e})=>e)?e.we.H().names():[],l=new Set([...e.keys(),...n]);return r.filter(t=>!(t=>t.file?[t.file]:e.we.z(t))(t).every(e=>l.has(e))).length})(r,e),l=[];if(t.damage&&l.push(fp(t.damage.message,
`${Tp} Enqueue the lost work again.`)),n>0){let e=`The data of ${gr(n,W)} was deleted; each fails when it is due.`;l.push(fp(e,Tp))}return l.length>0?l:up("Every stored page is whole.")})}},
jp=(...t)=>t.flatMap(t=>{return t?typeof(r=t)===e?r:or(r):[];var r}),Np=e=>{if(e.kind===_)return jp(e.onComplete);let{steps:t,policy:r}=e;return[...t.slice(e.kind===W?e.checkpoint.step:0).map(({
run:e})=>e),...jp(r.onSuccess,r.onFailure)]},xp=({it:e,tt:t,state:r},n)=>{let{ze:l,Pe:i}=e,[s,o]=[new Set,new Set];for(let e of qi)for(let r of t.scan(e)){o.add(r.queue);for(let e of Np(r))s.add(e)}let a=[];
for(let e of s){if(l.has(e)||$l(n,e))continue;let t=`Stored work needs the function ${br(e)}, which the script does not have.`;a.push(fp(t,dl))}for(let e of o){if(i.queues.has(e))continue;
let t=`Stored work waits for the undeclared queue ${br(e)}.`;a.push(fp(t,pr))}if(r.configured&&!i.isConfigured||r.ownerToken&&!i.sharedStore){let e="Jobs were stored under settings that this execution lacks.";
a.push(fp(e,pr))}return a},Ep=({it:e,state:t,now:r})=>{var n;let l=[];t.paused&&l.push(hp("Everything is paused.","Call JobBroker.resume()."));for(let{name:e,paused:n,heldUntil:i=0}of t.queues){
let t=n?Be:`held by a server or a snooze for ${Br(i-r)}`,s=`Call JobBroker.resume({ queue: ${br(e)} }).`;(n||i>r)&&l.push(hp(`The queue ${br(e)} is ${t}.`,s))}for(let{run:e,queue:i,
until:s,sheet:o}of null!=(n=t.quotaHolds)?n:[]){if(s<=r)continue;let t=`${null!=o?o:`${br(e)} has met a daily quota.`} Its jobs are held for up to ${Br(s-r)}.`,n=`Wait, or call JobBroker.resume({ queue: ${br(i)} }) once the ${o?"sheet is mended":"quota is back"}.`;
l.push(hp(t,n))}let i=Kh(t,e.Pe,r);if(i!==Gt){let n=`Work goes on in about ${Br(Rt((i-r)/Er)*Er)}.`;l.push(Ks(t,e.Pe,r)>r?hp(`The "dailyRuntime" is used up. ${n}`,"Wait, or raise it."):hp(`Google's daily quota of trigger time seems to be used up. ${n}`,
"Wait. Nothing is lost."))}if(t.lackingRoom){let e=`The store has no room for what ${gr(t.lackingRoom,W)} must hand on.`;l.push(hp(e,'Retry or cancel failed jobs, or configure "overflow".'))}if(t.stalled&&l.push(fp(`Workers cannot go on. ${t.stalled.reason}`,
"Mend that, and they will.")),e.Pe.sharedStore&&gi(Cf(e,Ae))){let e='Jobs or schedules from before "sharedStore" still run from your private store.';l.push(hp(e,'To see or cancel them, take "sharedStore" out for a moment.'))}return l},
Cp={name:"jobs",mend:qp.mend,run(e,t){return Gf(e,e=>{let r=[...xp(e,t),...Ep(e)];return r.length>0?r:up("All stored work has its function and its queue.")})}},Mp=[Dp,qp,Cp],Rp="Delete triggers that you no longer need, on the Triggers page of the editor.",
Op={name:"trigger function",mend:"Pass globalThis to doctor().",run(e,t){let r=ma(e),n=`Declare at the top level: function ${r}(event) { JobBroker.consumeJob(event, globalThis); }`,
l=$l(t,r);return l?/consumeJob\(\s*(\w*\s*\)|globalThis\b)/.test(String(l.run))?fp(`"${r}" does not pass the event and then globalThis to consumeJob.`,n):String(l.run).includes("consumeJob")?up(`"${r}" calls consumeJob.`):hp(`"${r}" does not call consumeJob itself; it must call something that does.`,
n):fp(`The script has no function "${r}", so no job can run.`,n)}},Fp={name:"permissions",mend:"Run doctor() from the editor and accept the prompt. If appsscript.json lists oauthScopes, add https://www.googleapis.com/auth/script.scriptapp.",
run(e){var t;let r=Ef(),n=(()=>{let e=ScriptApp.getAuthorizationInfo(ScriptApp.AuthMode.FULL);return e.getAuthorizationStatus()===ScriptApp.AuthorizationStatus.REQUIRED?e.getAuthorizationUrl():Gt})();
if(n!==Gt)return fp("Consent is missing for a permission that the script asks for. Jobs that need it will fail.",`Open ${n} to see which, or run ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL) from the editor. Tick every box, and then retry the jobs that have failed.`);
if(r.length>=20)return up("Triggers can be listed.");try{fa(e).lock._(()=>(e=>{let t=Ef().map(({id:e})=>e);try{Dl(tt,()=>xf(e,{at:Date.now(),every:Cr}))}finally{let r=Ef().filter(({
id:r,clockHandler:n})=>n===e&&!t.includes(r));for(let e of r)e.remove()}})(ma(e)))}catch(n){let[l,i]=r.filter(({clockHandler:e})=>e),{standing:s,backstop:o}=Cf(e,ha(e)).wake,a=null!=s?s:o;
if(i||!l||(null==a?Gt:a.id)!==l.id||(null!=(t=a.every)?t:0)<Cr)throw n;return up("No second trigger can be created, as in an add-on. The one in place serves.")}return up("Triggers can be created and deleted.")}},
Up={name:"trigger slots",mend:Fp.mend,run(e){var t;let{wake:r}=Cf(e,ha(e)),n=[...ja(r),...null!=(t=r.retired)?t:[]],l=20-Ef().filter(({id:e})=>!n.includes(e)).length,i=`The script's own triggers leave ${l} of 20 slots, and JobBroker needs 3.`;
return l>=3?up(i):(l>0?hp:fp)(i,Rp)}},Wp={name:"wake-ups",mend:"Mend the other findings, then run doctor() again.",run(e){let{isOwn:t,before:r,hasLiveBackstop:n,qt:l}=Pf(e,nt,t=>{var r;
let{wake:n}=t.state,l=Zh(n,t.now),i=Boolean(null!=(r=n.standing)?r:n.backstop)&&!l.some(e=>e===Se||e===De);return{isOwn:Mf(t,ha(e)),before:ja(n),hasLiveBackstop:i,qt:t}},{ir(){return{
Zt:!0}}}),{state:i,now:s}=l;if(Kh(i,e.Pe,s)!==Gt)return[];if(!t)return n?up("Another account runs the shared store."):fp(rt,"Call JobBroker.install() as the account that should run its jobs.");
let o=Ef().map(({id:e})=>e),a=ja(i.wake);if(Zh(i.wake,s).length>0||a.some(e=>!o.includes(e)))return fp("A trigger is overdue or was deleted, and could not be replaced.",Rp);let{lateAt:u=0,
standing:h}=i.wake;return!h&&u>s-Mr?hp("A trigger was overdue in the last day and has been replaced. Jobs may have started late.","Call JobBroker.install() from a menu or the editor. Its trigger does not depend on any that a worker makes."):r.every(e=>a.includes(e))?up(`${gr(a.length,
wt)} in place, none overdue.`):hp("A trigger was overdue or had been deleted. It has been replaced.","Leave JobBroker's triggers in place. If this recurs, look on the Executions page for a used-up daily quota.")}},
Bp=[Op,Fp,Up,Wp,...Ap,...Mp,...yp],Ip=({store:e,state:t})=>{let r=cs(t),n=new Map,l=t=>(n.has(t)||n.set(t,oc(e,t)),n.get(t));return{current(e){var t,n,i,s,o;let a=Vl(e)?r.get(e.seq):Gt,
u=a&&l(a),h=null==u?Gt:u.results.find(({seq:t})=>t===e.seq);if(!a||u&&!h&&!(null==(t=u.inFlight)?Gt:t.includes(e.seq)))return{job:e,state:li(e)};let f={...e.checkpoint,progress:null!=(n=null==h?Gt:h.progress)?n:e.checkpoint.progress},
d=null!=(o=null!=(s=e.startedAt)?s:null==(i=null==h?Gt:h.ran)?Gt:i.from)?o:a.claimedAt;return{job:{...e,checkpoint:f,startedAt:d},state:K}},running(){return t.leases.flatMap(e=>ms(e,
l(e)))}}},Lp=({tt:e},t)=>{var r;let n=[Di.pending,Di.batches,Di.history,Di.failed,Di.kept],l=e.bt(H,t,n).filter(e=>e.kind!==P);return null!=(r=l.find(Vl))?r:l.pop()},Jp=(e,t)=>{let r=Lp(e,
t);if((null==r?Gt:r.kind)!==W)return r?Fu(e,r):null;let{job:n,state:l}=Ip(e).current(r);return{...Fu(e,n,l),steps:Ou(e,n)}},_p=e=>0===e.state.schedules?[]:[...e.tt.scan(Di.schedules)].sort((e,
t)=>{var r,n;return(null!=(r=e.nextAt)?r:0)-(null!=(n=t.nextAt)?n:0)}).map(t=>Uu(e,t)),Pp=kt,Gp=(t,n,l)=>{var i;let{ze:s,ni:o}=t,a=null!=(i=o.get(n))?i:n;if(typeof a===r&&(e=>{let{
name:t}=e;return[gt,"onSuccess","onFailure",qe].includes(t)?!/^(async\s+)?function[\s*]+\w/.test(Function.prototype.toString.call(e)):""===t||"anonymous"===t||t.startsWith("bound ")})(a))throw new fr(Pp,
`${l} is anonymous, so a later execution could not find it. Declare it at the top level with a name, or give it one with JobBroker.define().`);let u=typeof a===r?a.name:a;if(typeof u===e&&(s.has(u.trim())||bl(u.trim())))return u.trim();
throw kr(l,"a function that your script declares or defines, or its name",u,{code:Pp})},zp=(e,t,r)=>{var n;let l=t=>Gp(e,t,r);if(wr(t)!==D||e.ni.has(t))return{run:l(t)};if(!(gt in t))throw kr(r,
"a function, a name or { run }",t,{code:Pp,hint:" The function comes before the data."});let i=rl(t,"a step",{run:l,name:Yn,delay:parseDuration});return{...i,run:null!=(n=i.run)?n:l(Gt)}},
Zp=(t,r,n,l=[])=>{if(typeof r!==e)throw kr(n,"the name of a queue",r);let i=[...t.Pe.queues.keys(),...l],s=Vn(r,i);if(s)return s;let o=$r(r,i)||` There are ${i.join(d)}.`;throw new fr("UNKNOWN_QUEUE",
`The queue ${br(r)} is not declared.${o} Declare queues at the top level of the script with JobBroker.configure({ queues }).`)},Xp=(e,t)=>{if(mr(e))throw kr(t,"a duration",e,{hint:' For a Date, use "runAt".'});
let r=parseDuration(e,t);if(typeof e!==s||Ut(r-Date.now())>365*Mr)return r;throw kr(t,"a duration",e,{hint:' For a timestamp, use "runAt".'})},Hp=e=>(t,r)=>{let n=parseDuration(t,r);
if(n>=e)return n;let l=typeof t===s?" A bare number is milliseconds.":"";throw kr(r,`at least ${Br(e)}`,t,{hint:l})},Kp={retries:Kn(0,1e6),backoff(e,t){var r,n;if(wr(e)!==D)return parseDuration(e,
t);let l=rl(e,"backoff",{initial:Ir,max:Ir});if((null!=(r=l.initial)?r:0)<=(null!=(n=l.max)?n:1/0))return l;throw kr('The option "max" of backoff','at least "initial"',e.max)}},Yp=e=>({
queue(t,r){return Zp(e,t,r)},priority:Kn(-1e9,sr),group:Yn,expiresAfter:Ir,...Kp,timeout:Ir,idempotent:Hn}),Qp=e=>{let t=(t,r)=>((e,t,r)=>{var n,l;let i=Gp(e,t,r),s=Yp(e),o=Wt(null!=(l=null==(n=e.ze.get(i))?Gt:n.defaults)?l:{
}).filter(([e])=>e in s);if(0===o.length)return i;let{queue:a=lr,...u}=rl(Lt(o),"define",s);return{steps:[{run:i}],queue:a,policy:u}})(e,t,r),r={...Yp(e),onSuccess:t,onFailure:t},n={
id:Yn,delay:Xp,runAt(t,r){return parseInstant(t,r,()=>wa(e))}},l={unique(e,t){return typeof e===S?e:Yn(e,t)},uniqueFor:Ir};return{run:r,rows:{...r,...n,onComplete:t},scheduledRows:{
...r,onComplete:t},job:{...r,...n,...l,replace:Hn},batch:{...r,...n,...l,onComplete:t}}},Vp=e=>new fr(i,e),ew=(e,t,r,n,l)=>{var i;let s=((e,t)=>{if(!Pt(t))return[zp(e,t,"The function to run")];
if(0===t.length||t.length>50)throw kr("A chain","1 to 50 steps",t,{code:Pp});return Array.from(t,(t,r)=>zp(e,t,`Step ${r+1} of the chain`))})(e,n),o=Qp(e)[r],a=e.ze.get(s[0].run),u=tl(l,
`The options of ${t}`),h=u.some(([e])=>"delay"===e||"runAt"===e),f=Wt(null!=(i=null==a?Gt:a.defaults)?i:{}).filter(([e])=>e in o&&!(h&&("delay"===e||"runAt"===e)));return{steps:s,options:rl(Lt([...f,
...u]),t,o),validate:null==a?Gt:a.validate}},tw=(e,t,r=lr)=>{var n;let{priority:l,expiresAfter:i,retries:s,backoff:o,timeout:a,idempotent:u}=t,{group:h,onSuccess:f,onFailure:d}=t;return{
steps:e,queue:null!=(n=t.queue)?n:r,policy:{priority:l,expiresAfter:i,retries:s,backoff:o,timeout:a,idempotent:u,group:h,onSuccess:f,onFailure:d}}},rw=(e,t,r,n)=>{let l,i=da(e);if(!n)return{
data:ul(t,r,i)};try{l=ul(t,r,i)}catch{}try{let e=ul(n(t),r,i);return{data:e,input:fl(l)===fl(e)?Gt:l}}catch(e){if(r===At||!dr(e,j))throw e;throw new fr(j,`${r}: ${e.message}`)}},nw=(e,
{delay:t,runAt:r})=>{var n,l;if(t!==Gt&&r!==Gt)throw Vp('The options "delay" and "runAt" both say when to run. Give one of them.');let i=Date.now();return{createdAt:i,runAt:(null!=r?r:i+(null!=t?t:0))+(null!=(l=null==(n=e[0])?Gt:n.delay)?l:0)}},
lw=({id:e,unique:t,uniqueFor:r},n)=>{if(r!==Gt&&e===Gt&&!t)throw Vp('The option "uniqueFor" needs an "id" or "unique" to keep taken.');return t?{id:e,uniqueFor:r,unique:!0===t?`=${Rl(fl(n()))}`:`:${t}`}:{
id:e,uniqueFor:r}},iw=(e,t,n,l,i)=>{let{steps:s,options:o,validate:a}=ew(e,"enqueue",W,t,l);if(l===Gt&&typeof t===r&&0===t.length&&(e=>{let t=wr(e)===D?Bt(e):[];if(0!==t.length&&t.every(e=>["delay",
"runAt","retries","queue"].includes(e)))throw Vp("The options come third, after the data: enqueue(fn, null, options).")})(n),o.replace&&o.id===Gt)throw Vp('The option "replace" needs an "id" that says which job to replace.');
let u=rw(e,n,At,a);return{...u,...lw(o,()=>({steps:s,data:u.data})),spec:tw(s,o,i),...nw(s,o),replace:o.replace}},sw=(e,t,r,n,l)=>{if(!Pt(r)||r.length>25e4){let e="an array of at most 250000",
n=Pt(t)&&!Pt(r)&&r!==Gt;throw kr("The items",e,r,{code:q,hint:n?" The function comes before the items.":""})}let{steps:i,options:s,validate:o}=ew(e,"enqueueMany",_,t,n),a=r.length>2e4&&!e.Pe.overflow&&(e=>{
let[t,r]=[0,0];return n=>{if(t+=ch(n),r+=n.length,t<=Xo)return;let l=new Ko(t*e/r,Xo,!1);throw new fr(ge,`${l.message} Nothing was stored. To mend it, ${mh}`)}})(r.length),u=[];for(let t of r)u.push(rw(e,
t,`items[${u.length}]`,o)),a&&u.length%5e3==0&&a(u.slice(-5e3).map(e=>e.data));return{...lw(s,()=>({steps:i,items:u.map(e=>e.data)})),...nw(i,s),items:u,spec:tw(i,s,l),onComplete:s.onComplete}},
ow=(e,t,r,n)=>{let l=r===Ne?"rows":"scheduledRows",{steps:i,options:s}=ew(e,r,l,t,n),{id:o,onComplete:a}=s;return{...nw(i,s),id:o,items:[],spec:tw(i,s),onComplete:a}},aw=["* * *"],
uw=An.map((e,t)=>t+1),hw=`(?:${An.map(e=>e.slice(0,3).toLowerCase()).join("|")})[a-z]*\\.?`,fw=new RegExp(`^(${hw})[ -]?(\\d.*|\\bl.*)$`),dw=new RegExp(`^(.*?)[ -]?(?:of |in )?(${hw}\\D*)$`),
cw=e=>Tr(typeof e===s?String(e):e).replace(/\b(on|the|every|each|from) /g,"").replace(/ ?[-\u2013\u2014] ?| (to|through|thru|until) /g,"-").replace(/\b(work(ing)?|business|week)[ -]?day/g,
"weekday"),pw=e=>new RegExp(hw).test(e),ww=(e,t,r,n)=>{let l=t-e+1+(t<e?n:0);return Array.from({length:l},(t,l)=>(e-r+l)%n+r)},mw=(e,t,r,n)=>qr(e).flatMap(e=>e.split(/ ?\/ ?| /)).flatMap(e=>{
var l;let[,i=e,s=i]=null!=(l=/^([^-]+)-([^-]+)$/.exec(e))?l:[];return ww(t(i),t(s),r,n)}),yw=(e,t)=>Dr(e).flatMap(e=>{let r=Ar(t,'a day of the month: from 1 to 31, "last", or such as "first Monday" or "last weekday"',
e),n=cw(e).replace(/ (of|in) (month|quarter)$/,"").replace(/^(month |quarter )?end$|\bl$|\bfinal\b/,"last").replace(/^(start|beginning)$/,"first").replace(/(^|, ?|and )days? (?=\d)/g,
"$1").replace(/(st|nd|rd|th)-?(?=mon|tue|wed|thu|fri|sat|sun|weekday)/g,"$1 ").replace(/(st|nd|rd|th)-?day/,"$1 day");if(/(^|\D)([a-z]|\d(nd|rd|th))[ -]last/.test(n.replace(/\d\d\w\w-|and |or /g,
",")))throw r(" Only the very last can be counted from the end.");let l=o;return qr(n).reverse().flatMap(e=>{var t;let[,n="",i,s]=null!=(t=/^([^ -]+)(?:-([^ -]+))?(?: (\S+))?$/.exec(e))?t:[],
[a,u]=[n,null!=i?i:n].map(e=>"last"===e?31:xn(e));if(!a||!u)throw r();let h=e.startsWith("last")&&!i;if(l=null!=s?s:h||a<=5&&!/^\d+$/.test(n)?l:o,l===o)return h?"L":ww(a,u,1,31).map(String);
if("weekday"===l&&!i){if(h||1===a)return h?"LW":"1W";throw r(" Of the weekdays, only the first and the last can be named.")}let f=Sn(l,kn);if(f<0||i||/^\d+$/.test(n)||a>5&&!h)throw r();
return h?`${f}L`:`${f}#${a}`})}),gw=(e,t,r)=>{let n=(e,t)=>new Date(Date.UTC(t,e,0)).getUTCDate(),l=Ct(...t.map(e=>n(e,2e3))),i=Nr(e.map(Number).filter(Boolean)),s=Ct(0,...i);if(s>l)throw kr(r,
"a day that exists",s,{hint:` It can never fire: ${An[t[0]-1]} has no day ${s}.`});let o=jr(e.filter(e=>/^\d[#L]/.test(e))).sort(),a=jr([...i.map(e=>e===l?"L":e),...["L","1W","LW"].filter(t=>e.includes(t))]),
u=a.includes("L")?[]:t.filter(e=>n(e,2001)<s),h=12===t.length?b:t.join();return[a.length>0&&`${a.join()} ${h} *`,o.length>0&&`* ${h} ${o.join()}`,u.length>0&&`L ${u.join()} *`].flatMap(e=>e||[])},
vw={plan:"rule",repeat:"rule",time:"time of day, or one list of them",begin:"beginning",end:"end",times:"number of runs",zone:"time zone",missed:"policy for missed firings"},bw=e=>new fr(A,
e),$w=(e,t,r)=>{var n,l,i,s;let o={...e,...r,calls:{...e.calls}};for(let a of Bt(r)){if("except"===a)o.except=(null!=(n=e.except)?n:[]).concat(null!=(l=r.except)?l:[]);else if(a in e&&kw(e[a])!==kw(r[a])){
let n=[null==(i=e.plan)?Gt:i.kind,null==(s=r.plan)?Gt:s.kind],l=n.includes(Me)&&n.includes(Tt)?" For weeks, give every() the days as its second argument. For minutes or hours, use cron().":"";
throw bw(`${t} contradicts ${e.calls[a]}: a schedule has one ${vw[a]}.${l}`)}o.calls[a]=t}for(let[e,t,r]of Sw(o))if(r)throw Aw(o,e,t,r);return o},kw=e=>Jt(e,(e,t)=>"asMinutes"===e?Gt:t),
Aw=({calls:e},t,r,n)=>{let l=e[t]===e[r]?`${e[t]} contradicts itself`:`${e[t]} contradicts ${e[r]}`;return bw(`${l}: ${n}.`)},Tw="the end is before the beginning, so it can never fire",
Sw=e=>{let{plan:t,time:r,begin:n,end:l,times:i=1}=e,s=t&&[St,Re,Oe].includes(t.kind);return[["time","plan",t&&r&&Dw(t,r,e.repeat)],["times","plan",s&&i>1&&Dt],["time","plan",s&&r&&r.length>1&&Dt],
["begin","plan",(null==t?Gt:t.kind)===Oe&&n&&"that rule fires when it is started"],["end","begin",n&&l&&qw(l,n)&&Tw]]},Dw=(e,t,r)=>{if("hourly"===e.kind)return!t.every(e=>Rn(e)<Cr)&&'an hourly rule takes only minutes past the hour, such as ":15"';
if(e.kind===Me&&!r){let t=e.period/Mr;return"an interval has no time of day. "+(Number.isInteger(t)?`Write every("${gr(t,o)}") in its place`:"Give its first firing with begin()")}return(e.kind===St?[o,
"date"].includes(e.moment.kind):[Tt,Me].includes(e.kind))?t.some(({kind:e})=>e===T)&&"that time has no hour from 0 to 23":"that rule already says the time"},qw=(e,t)=>qt in e&&qt in t&&e.wall+(e.kind===o?Mr-1:0)<t.wall,
jw=Date.UTC(2001,0,1),Nw=(e,t)=>{var r;let{plan:n,time:l}=e;if(!n)throw bw("The schedule has no rule: add one such as daily(), cron(), interval() or once().");return"hourly"===n.kind?Ew(aw,
null!=(r=null==l?Gt:l.map(Rn))?r:[0],!0):n.kind===St?{kind:Re,at:Mw(n.moment,e,t)}:n.kind===Tt?xw(n,e,t):n.kind===Me&&l?xw({},e,t):n},xw=({days:e,date:t},{time:r,repeat:n,begin:l,calls:i},
s)=>{var a,u;let h=n&&l?Ow(l,s):jw,f=t?Rw(t,i.plan,s).day:h,d=null!=(a=null==r?Gt:r.map(e=>Cw(e,s)))?a:[h-mn(h)],c=Ew(null!=e?e:((e,t)=>{let r=new Date(e);if(t===o)return aw;if("week"===t)return[`* * ${r.getUTCDay()}`];
let n=t===y?uw:[r.getUTCMonth()+1];return gw([String(r.getUTCDate())],n,"The day")})(f,null!=(u=null==n?Gt:n.unit)?u:m),d,!1);return n&&n.count>1?{...c,repeat:n}:c},Ew=(e,t,r)=>{let n=Nr(t);
if(n.some((e,t)=>{var r;return e-(null!=(r=n[t-1])?r:-Er)<Er}))throw bw("Times of day must be a minute or more apart. For closer ones, use cron().");let l=((e,t,r)=>{var n;let l=new Map;
for(let e of t){let t=new Date(e),r=t.getUTCSeconds(),i=`${r>0?`${r} `:""}${t.getUTCMinutes()}`;l.set(i,[...null!=(n=l.get(i))?n:[],t.getUTCHours()])}return[...l].flatMap(([t,n])=>e.map(e=>`${t} ${r?b:n.join()} ${e}`))})(e,
n,r);if(l.length>100)throw bw("The rule has too many dates and times: split it into several schedules.");return{kind:Ce,patterns:l}},Cw=(e,t,r)=>"cell"===e.kind?((e,t)=>{let r=Ft(e/xr)*xr,
n=t.map(e=>({zone:e,time:dn(r,e)-gn})).filter(({time:e})=>e>=0&&e<Mr&&e%Er===0),[l]=n;if(l&&n.every(({time:e})=>e===l.time))return l.time;let i=n.map(({zone:e,time:t})=>`${new Date(t).toISOString().slice(11,
16)} if the sheet is in ${e}`);throw new fr(A,l?`The time cell is ambiguous: it shows ${i.join(", but ")}. Read it as text with getDisplayValues().`:`The time cell is not a time of day in whole minutes in ${t.join(" or ")}. ${vn}`)})(e.at,
null!=r?r:t.sheet()):e.time,Mw=(e,t,r)=>{var n;let[l]=null!=(n=t.time)?n:[];if(!l)return Zn(e,()=>r.schedule);let i=Rw(e,t.calls.plan,r);return wn(i.day+Cw(l,r,i.zones),r.schedule)},
Rw=(e,t,r)=>{if(qt in e)return{day:e.wall};let n=$n(e.at,r.sheet());if(n)return n;let l=dn(e.at,r.schedule);if(e.at%(15*Er)!=0)return{day:mn(l)};throw bw(`The Date in ${t} is ambiguous as a day: it is ${yn(l)} in ${r.schedule}, not midnight. ${vn}`)},
Ow=(e,t)=>{let{first:r,last:n}=Fw(e,t),l=qt in e?e.wall:dn(r,t.schedule);return r<n?mn(l):Rt(l/xr)*xr},Fw=(e,t)=>{let r="date"===e.kind?$n(e.at,t.sheet()):Gt,n=e.kind===o?e.wall:null==r?Gt:r.day;
if(n!==Gt)return{first:wn(n,t.schedule),last:wn(n+Mr,t.schedule)-1};let l=Zn(e,()=>t.schedule);return{first:l,last:l}},Uw=[[0,60],[0,60],[0,24],[1,31],[1,12],[0,7]],Ww=/(^|[,+-])(\d+)/g,
Bw=e=>`cron("${yr(e.join(t).toUpperCase(),80)}")`;function parseCron(e,r){let n=Ar(r,'a cron expression such as "30 8 * * MON-FRI"',e),l=Tr(e);if(/[^*] \/\d/.test(l))throw n(` A "*" may be missing before the "/": write ${Bw([l.replace(/ \//g,
" */")])}, or take out the space.`);let i=l.replace(/ ?([,/#-]) ?/g,"$1");if(!i||i.includes(":"))throw n();let s,o=/^@[a-z]+$/.test(i)?i:Jw(i.split(t),n);try{s=Ra(o).pattern}catch(e){
let t=yr(cr(e).replace(/^CronPattern: /,""),160);throw n(` ${t.charAt(0).toUpperCase()}${t.slice(1).replace(/\.?$/,".")}`)}if(null===Oa([Ra(s)],0))throw n(" It can never fire: none of its months has such a day.");
return s}var Iw,Lw,Jw=(e,r)=>{if(e.length<5||e.length>7)throw r(` It needs 5 fields, or 6 with seconds first, and has ${e.length}.`);let[n]=e.slice(6);if(n&&n!==b)throw r(' A year must be "*": give the dates in between().');
let l=e.slice(0,6),[i="",s="",o=""]=l.slice(-3),a=l.slice(0,-3);if([...a,s].some(e=>e.includes("?")))throw r(' "?" belongs in a day field. With 6 fields, seconds come first and no year last.'+(6===e.length&&o===b?` Write ${Bw(e.slice(0,
5))}.`:""));let u=[...a,i,_w(s,An,r)],h=_w(o,kn,r),f=e=>Bw([...u,e]);return("?"===i||n)&&Pw(h,f,r),Gw(i,h,f,r),[...u,h].map((e,t)=>zw(e,t+Uw.length-l.length)).join(t).toUpperCase()},
_w=(e,t,r)=>e.replace(/[a-z]{2,}/g,e=>{let n=t===kn&&4===e.length&&e.endsWith("l");if(Sn(n?e.slice(0,3):e,t)<0){let n=Sn(e,kn)<0?qn(e,t):"";throw r(` "${yr(e,20)}" is no name for that field.${n}`)}return n?e:e.slice(0,
3)}),Pw=(e,t,r)=>{if(/(^|[,+-])0*[089](?!\d)|^1-7$/.test(e))return;let n=t=>e.replace(Ww,(e,r,n)=>{return r+(l=Number(n)+t,kn[l%7].slice(0,3).toUpperCase());var l});if(n(0)!==e)throw r(` Dialects number the days differently. Write ${t(n(6))} if Sunday is 1, as in Quartz, or ${t(n(0))} if Monday is 1.`)},
Gw=(e,t,r,n)=>{if(!/^[*?]$/.test(e)&&!/^([*?]$|\+)/.test(t)&&([e,t].some(e=>e.startsWith("*/"))||e.includes("-")&&/[#l]/.test(t)))throw n(` It would fire on the days that match either day field. For those that match both, write ${r(`+${t.replace("*/7",
"sun")}`)}. For either, start a schedule for each.`)},zw=(e,t)=>{let[r,n]=Uw[t],l=7===n,i=e=>/^\d+$/.test(e)?Number(e):Sn(e,l?kn:An)+r;return e.replace(/[^,+]+/g,e=>{var t;let[,s="",
o="",a=""]=null!=(t=/^(\w+)-(\w+)(\/[1-9]\d*)?$/.exec(e))?t:[],[u,h]=[i(s),i(o)],f=r+n;if(u<=h||h<r||"sun"===o)return e;if(u>=f)return l&&7===u?`0-${h}${a}`:e;let d=Number(a.slice(1))||1,
c=u+Rt((f-u)/d)*d-n;return`${u}-${f-1}${a}${c<=h?`,${c}-${h}${a}`:""}`})},Zw="(?:(?:milli)?sec(?:ond)?|fortnight|min(?:ute)?|h(?:ou)?r|day|w(?:ee)?k|month|quarter|y(?:ea)?r)",Xw=new RegExp(`^${Zw}s?$`),
Hw=new RegExp(`^([a-z]+|\\d+[a-z]{2})[ -](${Zw})s?$`),Kw="one two three four five six seven eight nine ten eleven twelve".split(t),Yw=[[/^(once )?an? /,""],[/^daily$/,o],[/^annual(ly)?$/,
m],[/(hour|week|night|month|quarter|year)ly$/,"$1"],[/^fortnight$/,"2 weeks"],[/^half[ -](an )?hour$/,"30 minutes"],[/^half[ -](a )?year$|^semi-?annual(ly)?$/,"6 months"],[/^quarter[ -](of an )?hour$/,
"15 minutes"],[/^year[ -]end$|^(end|last day) of year$/,"december 31"],[/^p(\d+)m$/,"$1 months"],[/^p(\d+)y$/,"$1 years"],[/^alternate /,"other "],[/^(\d+)-(?=[a-z]+$)/,"$1 "]],Qw=(e,
t)=>t.startsWith("fortnight")?2*e+" weeks":`${e} ${t.replace(/s?$/,"s")}`,Vw=e=>typeof e===s||/^(0|[1-9]\d*)$/.test(Tr(e)),em=(e,t)=>{var r,n;let[l,i]=Vw(e)?[Tr(t),e]:[Tr(e),t];if(Vw(i)&&Xw.test(l)&&(i===e||l.endsWith("s")))return{
period:Qw(Number(i),l),detail:Gt};let[,s,o]=null!=(r=/^(.*(?:week|fortnight|month|quarter|year)\w*) on (.+)$/.exec(Tr(e)))?r:[];if(o&&t===Gt)return em(s,o);let a=Yw.reduce((e,[t,r])=>e.replace(t,
r),cw(e)),[,u="",h=""]=null!=(n=Hw.exec(a))?n:[],f="other"===u?2:"quarter"!==h&&xn(u),d=Kw.indexOf(u)+1||1!==f&&f;return{period:d?Qw(d,h):a,detail:t}},tm=[Re,"skip",Te],rm=(e,t)=>({
time:Cn(t,`The time in ${e}`)}),nm=(e,t)=>t===Gt?{}:rm(e,t),lm=e=>({plan:{kind:Tt,days:e}}),im=(e,t)=>({...lm(aw),...nm(e,t)}),sm=(e,t)=>lm(((e,t)=>{let r=Dr(e).flatMap(e=>{let r=cw(e).replace(/weekdays?/,
"mon-fri").replace(/weekends?/,"sat-sun");return!r||/[a-z]/.test(r)&&/\d[ -]|[^,] \d|-\d/.test(r.replace(/ and /g,","))?jn(e,t)%7:mw(r,e=>jn(e,t),0,7)});return[`* * ${Nr(r).join()}`]})(t,
`The day in ${e}`)),om=(e,t)=>({...sm(e,"1-5"),...nm(e,t)}),am=(e,t)=>({...sm(e,"6-7"),...nm(e,t)}),um=(e,t)=>lm(((e,t)=>gw(yw(e,t),uw,t))(t,`The day in ${e}`)),hm=(e,t=1)=>lm(((e,
t)=>{let r=yw(e,t),n=r.filter(e=>e.includes("L")),l=r.filter(e=>!n.includes(e));return[...gw(l,[1,4,7,10],t),...gw(n,[3,6,9,12],t)]})(t,`The day in ${e}`)),fm=(e,t)=>mr(t)||/[1-9]\d{3}/.test(Tr(t))?{
plan:{kind:Tt,date:Gn(t,`The date in ${e}`)}}:lm(((e,t)=>{let r=Dr(e).flatMap(e=>{let r=qr(cw(e).replace(/ of year$/,""));return(r.every(e=>pw(e)&&/[\d ]/.test(e))?r:[r.join(d)]).flatMap(r=>{
var n;let[,l,i]=null!=(n=fw.exec(r))?n:[],[,s=i,o=l]=!l&&dw.exec(r)||[];if(!o)return`1 ${Nn(e,t)} *`;let a=mw(o,e=>Nn(e,t),1,12);return gw(yw(s||1,t),Nr(a),t)})});return jr(r).sort()})(t,
`The day in ${e}`)),dm=(e,t)=>{let r=Sr(t,0,1/0);if(r&&r>59)throw kr(`The minute in ${e}`,"from 0 to 59",t);let n=r===Gt?t:`:${String(r).padStart(2,"0")}`;return{plan:{kind:"hourly"},
...nm(e,n)}},cm=(e,t)=>Hp(xr)(t,`The period in ${e}`),pm=(e,t,r)=>({plan:{kind:St,moment:Pn(t,`The date in ${e}`)},...nm(e,r)}),wm={hour:dm,day:im,weekday:om,weekend:am,week(e,t="Monday"){
return sm(e,t)},month(e,t=1){return um(e,t)},quarter:hm,year(e,t=1){return fm(e,t)}},mm=(e,t,r)=>{if(!Sr(t.count,1,1e3))throw kr(`The count in ${e}`,"a whole number from 1 to 1000",
t.count);return r===Gt?{plan:{kind:Tt},repeat:t}:{...wm[t.unit](e,r),repeat:t}},ym=e=>(t,r,n)=>{var l;let[,i,s]=null!=(l=/^(.+?),? (?:at|@) (.+)$/.exec(Tr(r)))?l:[];if(!i)return e(t,
r,n);let o=e(t,i,n);if(o.time)throw kr(`The second argument of ${t}`,jt,n);return{...o,...rm(t,s)}},gm=(e,t)=>({begin:Pn(t,`The beginning in ${e}`)}),vm=(e,t)=>({end:Pn(t,`The end in ${e}`)}),
bm={cron:[1,(e,t)=>({plan:{kind:Ce,patterns:[parseCron(t,`The rule in ${e}`)]}})],interval:[1,(e,t)=>({plan:{kind:Me,period:cm(e,t)}})],every:[2,ym((e,t,r)=>{var n;let{period:l,detail:i}=em(t,
r),a=l.replace(/s$/,""),f=Bt(wm);if(f.includes(a))return wm[a](e,i);if(a===h||a===u){if(i===Gt)return{plan:{kind:Ce,patterns:[a===h?"* * * * * *":"* * * * *"]}};throw kr(`The second argument of ${e}`,
jt,i,{hint:Sr(i,1,1/0)?` A count goes with the plural, "${a}s".`:""})}let c=((e,t)=>{let[r="",n="",l]=t.split(/[ ,&/;-]+/);if(Sn(r,kn)>=0)return sm(e,t);if("other"===r&&("weekend"===n||Sn(n,
kn)>=0))return mm(e,{count:2,unit:"week"},t.slice(r.length));if(pw(t))return fm(e,t);if(/ (of|in) quarter$|^quarter end$/.test(t))return hm(e,t);let i=/^\d+\.?$/.test(r)?Gt:xn(r);if(i&&i>1&&!l&&Sn(n,
kn)>=0)throw kr(`The unit in ${e}`,"unambiguous",t,{hint:` Write monthly("${t}") or every("${i} weeks", "${n}"), and any time in at().`});return i||"last"===r||/ of month$|^month end$/.test(t)?um(e,
t):Gt})(e,l);if(c)return{...c,...nm(e,i)};if(/^([\d.-]|pt?\d)/.test(l))return((e,t,r)=>{var n;let l=Tr(t),[,i,s]=null!=(n=/^([\d.]+) ?(mo|month|quarter|y|yr|year)s?$/.exec(l))?n:[];
if(s){let t=Number(i)*("quarter"===s?3:1);return mm(e,{count:t,unit:s.startsWith("y")?m:y},r)}let a=cm(e,t),u=a/Mr,h=l.includes("w")&&u%7==0?{count:u/7,unit:"week"}:{count:u,unit:o},
f={kind:Me,period:a};if(Number.isInteger(u))return r===Gt?{plan:f,repeat:h}:mm(e,h,r);if(r===Gt)return{plan:f};throw kr(`The second argument of ${e}`,jt,r,{hint:" Give the first firing with begin()."})})(e,
typeof t===s&&r===i?t:l,i);let p=[h,u,...f],[,w]=null!=(n=/^(?:bi|semi|twice)\W?(?:a )?(week|month)/.exec(a))?n:[];throw kr(`The unit in ${e}`,`${p.join(d)}, a day or such as "2 weeks"`,
t,{hint:w?` For twice a ${w}, give ${w}ly() two days. For every second one, write every("2 ${w}s").`:Dn(a,[...p,...kn])})})],hourly:[1,dm],daily:[1,im],weekdays:[1,om],weekend:[1,am],
weekly:[1,ym(sm)],monthly:[1,ym(um)],quarterly:[1,ym(hm)],yearly:[1,ym(fm)],at:[1,rm],once:[2,pm],date:[1,pm],timestamp:[1,(e,t)=>{var r;return pm(e,null!=(r=Sr(t,0,1/0))?r:t)}],instant:[0,
()=>({plan:{kind:Oe}})],begin:[1,gm],end:[1,vm],between:[1,(e,t)=>{if(!Pt(t)||2!==t.length)throw kr(`The range in ${e}`,"an array of two dates, [from, to]",t);if(/^\d\d?(:\d\d)? ?([ap]m)?$/.test(Tr(t[0])))throw kr(`The range in ${e}`,
"two dates",t[0],{hint:" Hours of the day go in cron()."});return{...gm(e,t[0]),...vm(e,t[1])}}],except:[1,(t,r)=>{let n=Pt(r)?r.flat(2):[r];if(r===Gt||null===r)throw kr(`The dates in ${t}`,
"a date or an array of dates",r);return{except:n.filter(t=>typeof t===e?t.trim():null!==t&&t!==Gt).map(e=>((e,t)=>{let r=Tr(e),n=r=>kr(t,"a date",e,{hint:r});if(/^weekends?$/.test(r)||Sn(r,
kn)>=0)throw n(" To leave out a day of the week, name the other days in weekly() or cron().");if(/\d{4}.*\b20\d\d\b/.test(r))throw n(" Give each day as an entry of its own.");return Gn(e,
t)})(e,`Each date in ${t}`))}}],times:[1,(e,t)=>{let r=Sr(t,1,Number.MAX_SAFE_INTEGER);if(!r)throw kr(`The count in ${e}`,"a whole number, 1 or more",t);return{times:r}}],timeZone:[1,
(e,t)=>({zone:parseZone(t,`The zone in ${e}`)})],missed:[1,(e,t)=>{let r=tm.find(e=>e===Tr(t));if(r)return{missed:r};throw kr(`The policy in ${e}`,'"once", "skip" or "all"',t,{hint:$r(Tr(t),
tm)})}]},$m={between:"Write between([from, to]).",at:"Write at('9:30'), or several times in an array.",except:"Several dates go in an array.",interval:"Write interval('5 minutes').",
cron:"A zone goes in timeZone().",begin:"Write begin('2027-03-04 09:00').",end:"Write end('2027-03-04 09:00')."},km=(e,t)=>{var r;let[n,l]=bm[e];if(t.slice(n).some(e=>e!==Gt)){let l=null!=(r=$m[e])?r:"A time goes in at(), and several days or times in an array.";
throw bw(`${e}() takes ${gr(n,"argument")}, but got ${t.length}. ${l}`)}try{return l(`${e}()`,t[0],t[1])}catch(r){if(!dr(r,i))throw r;throw bw(r.message+Am(e,t[0]))}},Am=(t,r)=>{if(typeof r!==e)return"";
if(!("monthly"===t&&pw(r.toLowerCase())||[Me,Ce,"weekly"].includes(t)))return"";try{return bm.every[1]("every()",r),` Write every(${br(r)}).`}catch{return""}},Tm=Cr,Sm=(e,t)=>Pf(e,
te,r=>(r.state.configured=e.Pe.isConfigured||Gt,t(r))),Dm=(e,t,r,n)=>{let l=iw(e,t,r,n);return Sm(e,t=>Tc(t,l,{caller:e.el}).id)},qm=(e,t,r,n)=>{let l=sw(e,t,r,n);return Sm(e,e=>Sc(e,
l).id)},jm=(e,t,r,n,l)=>{let i=Yn(t,"The id of a schedule",q),s=((e,t,r,n)=>{let{steps:l,options:i,validate:s}=ew(e,P,gt,t,n);return{...rw(e,r,At,s),spec:tw(l,i)}})(e,r,n,l);return(e=>{
let t,r={calls:{}},n=()=>((e,t)=>{var r,n,l,i,s;let o=null!=(r=e.zone)?r:t(),a={schedule:o,sheet(){return jr([t(),o])}},u={...Nw(e,a),zone:o,missed:null!=(n=e.missed)?n:Re};if(e.begin&&(u.begin=Fw(e.begin,
a).first),e.end&&(u.end=Fw(e.end,a).last),e.times&&(u.times=e.times),(null==(l=e.except)?Gt:l.length)&&(u.except=((e,t)=>{let r=Nr(e.map(e=>Rw(e,"except()",t).day/Mr));if(r.length<=1e3)return r;
throw bw(`except() takes up to 1000 dates, but got ${r.length}.`)})(e.except,a)),(null!=(i=u.end)?i:1/0)<(null!=(s=u.begin)?s:-1/0))throw Aw(e,"end","begin",Tw);let h=u.kind===Re?u.at:u.begin;
if(h!==Gt&&null===La(u,h-1,h))throw bw(`The rule "${Ga(u)}" can never fire: no firing lies within its bounds.`);return u})(r,()=>null!=t?t:t=e.scriptZone((({zone:e,plan:t,time:r,begin:n,
end:l,except:i})=>{var s;let o=[n,l,(null==t?Gt:t.kind)===St?t.moment:Gt],a=![Me,Oe,Re,St].includes(null!=(s=null==t?Gt:t.kind)?s:Oe);return!e&&(a||Boolean(null!=r?r:i)||o.some(e=>e&&qt in e))})(r))),
l={};for(let e of Bt(bm))l[e]=(...t)=>{let n=km(e,t);return r=$w(r,`${e}(${t.map(br).join(d)})`,n),i};let i={...l,start(...t){if(0===t.length)return e.start(n());throw bw("start() takes no argument. The first date goes in begin().")},
preview(t=5){let r=Sr(t,0,1e3);if(r===Gt)throw kr("The count in preview()","a whole number up to 1000",t,{code:A});return((e,t,r)=>{var n;let l=[],i=Pa(e,t);for(;null!==i&&l.length<Mt(r,
null!=(n=e.times)?n:r);)l.push(i),i=La(e,i,t);return l})(n(),e.now(),r).map(t=>e.toDate(t))}};return i})({scriptZone(t){var r;return t?wa(e):null!=(r=pa(e))?r:"UTC"},now(){return Date.now()},
toDate(t){return new e.Ze.Date(t)},start(t){let r=(({Pe:e},t)=>{var r;let n=((e,t)=>{var r,n;if(e.kind===Ce){let r=e.patterns.find(Wa);return r?(e=>{let t=t=>{let r=e[t+1]-e[t];return r<Er?r:0},
r=0,n=0;for(let l=0,i=1;i<e.length;i++){for(n+=t(i-1);e[i]-e[l]>Mr;)n-=t(l++);r=Ct(r,n)}return r})(((e,t,r)=>{let n=Ia(t),l=e.end===Gt?1/0:dn(e.end,e.zone),i=[],s=Pa(e,r);for(let t=0;
t<3&&null!==s;t++){let t=dn(s,e.zone),o=mn(t),a=n.map(e=>o+e).filter(e=>e>=t&&e<=l);i=i.concat(a),s=La(e,wn(o+Mr,e.zone)-1,r)}return i.slice(0,e.times)})(e,r,t)):0}if(e.kind!==Me||e.period>=Er)return 0;
let l=Pa(e,t);if(null===l)return 0;let i=Ot(((null!=(r=e.end)?r:1/0)-l)/e.period);return Mt(Mr,Mt(i,(null!=(n=e.times)?n:1/0)-1)*e.period)})(t,Date.now()),l=e.cloudTasks?1/0:null!=(r=e.dailyRuntime)?r:0;
if(n<=Ct(Tm,l))return n>0;throw new fr(A,`Firings under a minute apart keep a worker awake, and this rule would for ${Br(n)} a day. Bound it with times() or end(), or configure "cloudTasks" or a "dailyRuntime" that covers it.`)})(e,
t),{data:n,input:l,spec:o}=s,a=Rl(fl({data:n,input:l,recipe:o,rule:t}));return Sm(e,e=>((e,t)=>{let{tt:r,now:n}=e,{id:l,rule:i,fingerprint:s}=t,o=yc(e,P,l),a=hu(l);if(o?o.fingerprint===s:r.reservations.find(a,
s))return;let u=o&&Jt(o.rule)===Jt(i)?Gt:Pa(i,n);if(null===u)throw new fr("NO_FIRING_LEFT",`The schedule ${br(l)} has no firing left (${Ga(i)}, ${i.zone}).`);let h=t.fine||Gt,f={...t.spec,
...mc(e,t),id:l,rule:i,fingerprint:s,fine:h};o||r.reservations.remove(a);let d=null!=o?o:((e,t,r)=>({kind:P,seq:e,...t,status:{type:"active"},startedAt:r,runs:0}))(r.nextSeq(),f,n);
Iu(e,ct,Hu(e,d,{type:Ne,terms:f,firstAt:u}))})(e,{...s,id:i,rule:t,fine:r,fingerprint:a})),i}})},Nm=({path:e=[],message:t})=>{let r=e.map(e=>String(typeof e===n?e.key:e));return r.length>0?`${r.join(".")}: ${t}`:t},
xm=(e,t)=>{let r=Yn(t,"The name of a job",q);if(!e.ze.has(r))return r;throw new fr(q,`${br(r)} is already defined.`)},Em={queue:Xn,onSuccess:Xn,onFailure:Xn,onComplete:Xn,runAt:Xn},
Cm=2e4,Mm=(e,t)=>{let r=[];for(let n of[...e].sort((e,t)=>e-t)){let e=r[r.length-1];e&&n-e[1]<=t+1?e[1]=n:r.push([n,n])}return r},Rm=e=>e<0?"":Rm(Ot(e/26)-1)+String.fromCharCode(65+e%26),
Om=(e,t)=>Rm(t)+e,Fm=e=>{let t=e.length-10;return e.slice(0,10).join(d)+(t>0?` and ${t} more`:"")},Um=(e,t,r,n,l)=>{for(let[i,s]of Mm(n,Cm/r.length)){let n=s-i+1;for(let[s,o]of Mm(r,
Cm/n).reverse())e.getRange(s,i+1,o-s+1,n)[t]().forEach((e,t)=>l(s+t,i,e))}},Wm=(e,t,r,n)=>{let l=0;for(let[i,s]of Mm(t,Cm/r)){let t=e.getRange(`${Rm(i)}:${Rm(s)}`).getValues();t.forEach((e,
t)=>n(t+1,i,e)),l=t.length}return l},Bm=e=>mr(e)?e.toJSON():String(null!=e?e:"").trim(),Im=(e,t)=>mr(e)&&mr(t)?Ut(e.getTime()-t.getTime())<1e3:e===t||typeof e===n&&Lm(e)===Lm(t),Lm=(t="")=>typeof t===e?Jm(t):mr(t)?`@${Ft(t.getTime()/1e3)}`:String(t),
Jm=t=>typeof t===e&&""!==t?`'${t}`:t,_m=(t,r)=>{if(null===t)return"";if(typeof t===S)return t;if(typeof t===e&&t.length<=5e4)return t;if((typeof t===s||mr(t))&&isFinite(Number(t)))return t;
let n=typeof t===e?`${t.length} characters`:br(t);throw new fr(j,`"run" returned ${n} for ${br(r)}. A cell holds a number, a boolean, a Date or text of up to 50,000 characters.`)},
Pm=e=>Bm(e).toLowerCase(),Gm=(e,t)=>e.findIndex(e=>t.every(t=>e.map(Pm).includes(t)))+1,zm=t=>typeof t===e&&!/@|:\/\/|^\S+\.\w+$/.test(t),Zm="Done",Xm="Retrying: unless its next jobs are saved",
Hm=(e,t)=>`${t?"Failed":"Retrying"}: ${yr(e,500)}`,Km=e=>!e||e.startsWith("Retrying:"),Ym=e=>e.startsWith("Failed:"),Qm=(e,t)=>Array.from({length:t-e+1},(t,r)=>e+r),Vm=class{constructor(e,
t,r){this.fl=e,this.headerRow=t,this.headers=r,this.values=[],this.li=[],this.ii=[],this.si=0,this.names=r.map(Pm),this.columns=Qm(0,r.length-1),this.oi=this.names.indexOf(e.key),this.ai=this.names.indexOf(e.status)}get ui(){
return Qm(this.headerRow+1,this.si)}cell(e,t){var r;return null==(r=this.values[e])?Gt:r[t]}hi(e){return Bm(this.cell(e,this.oi))}fi(e){return Bm(this.cell(e,this.ai))}di(e){return Km(this.fi(e))}isBlank(e,
t){var r;return!(null==(r=this.values[e])?Gt:r.some((e,r)=>r!==this.ai&&!(t&&r===this.oi)&&!1!==e&&Bm(e)))}has(e,t=this.columns,r=this.values){return t.every(t=>{var n;return(null==(n=r[e])?Gt:n[t])!==Gt})}ci(){
return lc(this.ui,e=>this.hi(e))}merge(e,t,r,n){var l,i;r.length>=this.columns.length&&(this.ii[e]=n);let s=null!=(l=this.values[e])?l:[],o=this.hi(e),a=r[this.ai-t],u=a!==Gt&&!Im(a,
null!=(i=s[this.ai])?i:a),h=this.values[e]=u?[]:s.slice();return o&&(h[this.oi]=s[this.oi]),r.forEach((e,r)=>h[t+r]=e),e===this.headerRow?this.pi(r,t):!o||o===this.hi(e)}pi(e,t=0){
return e.every((e,r)=>{var n;return Pm(e)===(null!=(n=this.names[t+r])?n:Pm(e))})}},ey=(e,t,r)=>{var n;return Boolean(null==(n=e.get(t))?Gt:n.includes(r))},ty=(e,t,r)=>{let[n,l]=[-1,
0];for(let i of e){let e=r(i),s=n>=0&&Ut(i-t)<Ut(n-t);(e>l||e===l&&s)&&([n,l]=[i,e])}return n},ry=(e,t)=>Ct(0,...[...lc(e,e=>e[t]).values()].map(e=>e.length)),ny=(e,t,r)=>{var n,l;
return{value:null!=(n=e.cell(t,r))?n:"",formula:null==(l=e.li[t])?Gt:l[r]}},ly=(e,t,r,{value:n,formula:l})=>{let i=ny(e,t,r);return l?i.formula===l:!i.formula&&Im(i.value,n)},iy=(e,
t,r,n)=>{var l,i;let{before:s,edits:o}=e,a=lc(o,({row:e})=>e),u=(e,t)=>{var r;return null==(r=a.get(e))?Gt:r.find(e=>e.column===t)},h=[],f=[];if(r&&Qm(1,t.si).every(e=>t.columns.every(r=>{
var n;return ly(t,e,r,null!=(n=u(e,r))?n:ny(s,e,r))})))return{repairs:h,unsure:f};let d=(({before:e,edits:t,after:r,error:n},l)=>{var i,s;let o=t.filter(({row:e,column:t,value:n,formula:l})=>l||Im(r.cell(e,
t),n)),a=o.length===t.length||n!==Gt,u=t.every(({row:e})=>{var t;return null==(t=r.values[e])?Gt:t.every((t,r)=>{var n;return Im(t,null!=(n=l.cell(e,r))?n:"")})}),h=new Map;if(a&&u)return lc(o,
({row:e})=>e).forEach((e,t)=>{let r=e.map(({column:e})=>e);h.set(t,r)}),h;let f=new Set(t.map(({value:e,formula:t})=>t||Lm(e))),d=new Set(t.flatMap(({row:e})=>{var t,n;return null!=(n=null==(t=r.values[e])?Gt:t.map(Lm))?n:[]})),
c=a&&d.size>0&&l.columns.length<=e.columns.length;for(let e of Qm(1,l.si)){let t=null!=(s=null==(i=l.values[e])?Gt:i.map(Lm))?s:[],r=t[l.oi];if(c&&r&&!d.has(r))continue;let n=l.columns.filter(r=>{
var n,i;return f.has((null==(n=l.li[e])?Gt:n[r])||(null!=(i=t[r])?i:""))});n.length>0&&h.set(e,n)}return h})(e,t),c={before:s,now:t,edits:o,hits:d},p=(({before:e,now:t,edits:r,hits:n})=>{
let l=(e,{names:t})=>t.includes(e)&&t.indexOf(e)===t.lastIndexOf(e),i=t.names.map((r,i)=>r&&!ey(n,t.headerRow,i)&&l(r,e)&&l(r,t)?e.names.indexOf(r):-1),s=(e,t)=>e.values.map((r,n)=>Lm(e.cell(n,
t))),o=i.map((e,r)=>{let l=e<0?s(t,r):[];return new Set(l.filter((e,t)=>e&&!ey(n,t,r)))}),a=new Set(r.map(({column:e})=>e)),u=e.columns.filter(e=>!i.includes(e)).map(t=>({column:t,
cells:s(e,t).filter(Boolean)})).filter(({column:e,cells:t})=>t.length>0||a.has(e)).sort((e,t)=>+a.has(e.column)-+a.has(t.column)||t.cells.length-e.cells.length),h=e=>{for(let{column:r,
cells:n}of u.filter(e=>!i.includes(e.column))){let l=t.columns.filter(e=>-1===i[e]),s=ty(l,r,t=>e(t,n,r));s>=0&&(i[s]=r)}};h((e,t)=>t.filter(t=>{var r;return null==(r=o[e])?Gt:r.has(t)}).length);
let f=2*ry(r,"column"),d=new Set([...n.values()].flat());return h((r,l,i)=>{var a;let u=e.names[i]&&!ey(n,t.headerRow,r);if((null==(a=o[r])?Gt:a.size)||u)return 0;let h=new Set(s(t,
r)),c=l.filter(e=>!h.has(e)).length;return c>f?0:1+Number(d.has(r))+l.length-c}),i})(c),w=(({before:e,now:t,edits:r,hits:n},l,i)=>{let s=t.columns.filter(e=>-1!==l[e]),o=s.map(t=>{
var r;return!i.has(null!=(r=e.names[l[t]])?r:"")}),a=(e,t)=>e.map(e=>t.map(t=>(null==e?Gt:e[t])===Gt?Gt:Lm(e[t]))),u=s.map(e=>l[e]),[h,f]=[a(e.values,u),a(t.values,s)],d=(e,t)=>ey(n,
e,s[t]),c=new Map,p=new Set(Qm(1,e.si)),w=(e,t)=>p.delete(t)&&c.set(e,t),m=u.indexOf(e.oi),y=lc([...p],e=>{var t;return null==(t=h[e])?Gt:t[m]}),g=Qm(1,t.si);lc(g,e=>{var t;return!d(e,
m)&&(null==(t=f[e])?Gt:t[m])}).forEach((e,t)=>{let r=[...e,...t&&y.get(t)||[]];t&&1===e.length&&2===r.length&&w(...r)});let v=(e,t)=>{var r,n;let l=(e,r)=>{var n;return Jt(t(null!=(n=e[r])?n:[],
r))},i=lc([...p].reverse(),e=>l(h,e));for(let t of e)c.has(t)||w(t,null!=(n=null==(r=i.get(l(f,t)))?Gt:r.pop())?n:0)},b=g.filter(e=>!n.has(e));v(b,(e,t)=>[t,e]),v([...b,...n.keys()],
e=>e),v(b,e=>e.filter((e,t)=>o[t]));let $=r.filter(({value:e,formula:t})=>!t&&""===e),k=ry($,pt),A=(e,t)=>{var r;let[n,l]=[0,0];return(null==(r=h[t])?Gt:r.every((t,r)=>{var i;let s=null==(i=f[e])?Gt:i[r];
return t===s&&t&&!d(e,r)&&n++,t===s||t===Gt||(d(e,r)?s||++l<=k:!o[r])}))?n:-1},T=new Set(r.map(({row:e})=>e)),S=Qm(1,e.si).filter(t=>e.has(t)),D=[...p].filter(t=>{var r;return T.has(t)||e.hi(t)||e.has(t)&&(null==(r=h[t])?Gt:r.some(Boolean))});
for(let e of[...n.keys()].filter(e=>!c.has(e))){let t=ty(D,e,t=>2*A(e,t)+(T.has(t)?2:1));D=D.filter(e=>e!==t),t<0&&(t=ty(S,e,t=>A(e,t))),t>0&&c.set(e,t)}return c})(c,p,n),m=new Set(o.map(({
column:e})=>e));for(let e of Qm(1,t.si)){let n=null!=(l=w.get(e))?l:0,o=null!=(i=d.get(e))?i:[];p.forEach((l,i)=>{var a;let d=u(n,l),c=ny(s,n,l),p=r&&d||o.includes(i)&&c;if(!p||ly(t,
e,i,null!=d?d:p)||ly(t,e,i,p))return;let w={...p,row:e,column:i};h.push(w);let y=c.formula!==Gt||m.has(l),g=l<0||!n&&(null==(a=t.values[e])?Gt:a.every((e,t)=>""===e||o.includes(t)));
y||g||f.push(w)})}return{repairs:h,unsure:f}},sy="Job id",oy="sheet",ay=class{constructor(e,t){var r;this.Pe=e,this.it=t,this.wi=new Set,this.mi="",this.yi=!0,this.hasLock=!1,this.store=fa(t),
this.gi=null!=(r=e.key)?r:sy,this.vi=e.key===Gt,this.fl={key:Pm(this.gi),status:Pm(e.status)}}get sheet(){if(this.link)return this.link;let e,t=`The function "sheet" of ${br(this.Pe.name)}`;
try{e=Dl(t,this.Pe.sheet)}catch(e){throw new fr(dt,cr(e))}if(!(null==e?Gt:e.getParent)||!e.getDataRange)throw new fr(dt,`${t} must give a sheet, but gave ${br(e)}.`+(e?"":" Is the sheet missing, or has it been renamed?"));
return this.mi=Dl(t,()=>e.getName()),this.link=e}bi(e){return new fr(dt,`The sheet ${br(this.mi)} ${e}`)}warn(e){ka(this.it,ee,this.bi(e).message)}$i(){return this.bi("keeps changing while JobBroker works on it.")}ki(e,
t){if(!1===ql(()=>this.sheet.getRange(e,t+1).canEdit()))return this.bi(`is protected: this account may not edit ${Om(e,t)}.`)}Ai(e){if(this.hasLock)return e();this.hasLock=!0;try{return this.store.lock._(e)}finally{
this.hasLock=!1}}Ti(){this.snapshot=Gt}retrying(e){let{sheet:t}=this;try{return Dl(`Reading the sheet ${br(this.mi)}`,()=>{try{return e(t)}catch(e){throw this.Ti(),e}})}catch(e){throw this.link=Gt,
e}}current(){return this.Si(e=>e)}De({rows:e,writes:t=[]}){this.Si(r=>this.Di(r,e(r),t)&&r)}refresh({rows:e,statusesFrom:t,writes:r}){return this.Si((n,l)=>{let{yi:i}=this;if(i&&l&&!r)return n;
let s=(t||r)&&!l&&(i||this.qi()!==this.ji);if(s&&(null==r?Gt:r.some(e=>this.wi.has(e)))&&(n.li=[]),!i&&!l&&("everyone"===t||s)){let e=s?[n.oi]:[];if(!this.Ni(n,[...e,n.ai]))return!1}let o=e(n);
return!(r&&!this.Di(n,o,r))&&(i?this.Ni(n,n.columns)&&n:(0===o.length||this.xi(n,[n.headerRow,...o]))&&n)})}Ei(){let e=Fl();return this.yi||this.store.Le(oy,e),this.ji=e}Ci(e){var t,
r;this.Ti();let[n,l]=this.Mi(e.headerRow),i=l.slice(0,e.headerRow+50).map(t=>t.filter(t=>""!==t&&e.names.includes(Pm(t))).length),s=i.indexOf(Ct(...i))+1,o=Qm(0,Ct(e.columns.length,
null!=(r=null==(t=l[0])?Gt:t.length)?r:0)-1),a=(e=[])=>o.map(t=>{var r;return null!=(r=e[t])?r:""}),u=new Vm(this.fl,s,a(l[s-1]).map(Bm));u.si=Ct(e.si,l.length);let h=this.Ri(u);for(let e of Qm(1,
u.si))u.values[e]=a(l[e-1]),h(e,0,a(n[e-1]));return u}Mi(e){return this.retrying(t=>{var r;for(let n=0;n<6;n++){let[n]=t.getRange(`${e}:${e}`).getValues(),l=t.getDataRange(),[i,s]=[l.getFormulas(),
l.getValues()];if((null!=(r=s[e-1])?r:[]).every((e,t)=>Im(e,n[t]))&&Jt(i)===Jt(t.getDataRange().getFormulas()))return[i,s]}throw this.$i()})}Si(e){for(let t=0;t<6;t++){let t=this.retrying(t=>{
var r;let n=null!=(r=this.snapshot)?r:this.open(t);return n&&e(n,n!==this.snapshot)});if(this.snapshot=t||Gt,t)return t}throw this.$i()}open(e){var t,r;let n=e.getDataRange(),[l,i]=[n.getNumRows(),
n.getNumColumns()],s=Mt(l,(null!=(t=this.Pe.headerRow)?t:0)+50),o=Qm(0,i-1),a=[],u=(e,t,r)=>a.push(r);this.yi=l*i<=8e4,this.yi?Wm(e,o,l,u):Um(e,"getValues",Qm(1,s),o,u);let h=Date.now(),
f=this.Oi(e,a.slice(0,s)),d=new Vm(this.fl,f,(null!=(r=a[f-1])?r:[]).map(Bm));a.forEach((e,t)=>d.merge(t+1,0,e,h));let{oi:c,ai:p}=d;return(!(c<0||p<0)||e.getDataRange().getNumColumns()===i)&&(this.Fi(d),
this.yi?(d.si=a.length,d):this.Ni(d,[c,p],l)&&d)}Oi(e,t){var r;let{headerRow:n}=this.Pe,{key:l,status:i}=this.fl;if(!t.some(e=>e.some(Bm)))throw this.bi("is empty. It needs a header row.");
let s=n&&Gm(t.slice(n-1,n),[l])?n:Gm(t,[l,i])||n||Gm(t,[l])||(t=>{let r=t.map((e,t)=>{let r=e.filter(Bm);return{number:t+1,width:r.length,isWords:r.every(zm)}}).filter(({width:e})=>e>0),
n=Ct(...r.map(({width:e})=>e)),l=r.findIndex(({width:e})=>e===n||e>Ct(1,n/2)),[i,s,...o]=r.slice(l);if(!i)return 0;let a=(null==s?Gt:s.isWords)&&(1===n?o.length>0&&o.every(({isWords:e})=>!e):s.width>i.width);
if(!a&&(0===l||i.isWords&&l<=4))return i.number;if(a&&s.number>i.number+1)return s.number;let u=e.getFrozenRows();return r.some(({number:e,isWords:t})=>e===u&&t)?u:0})(t);if(null==(r=t[s-1])?Gt:r.some(Bm))return s;
throw this.bi(n?`has no headers in row ${n}, which "headerRow" names.`:'has several rows that may be its header. Give its number as "headerRow".')}Fi({names:e,headers:t,headerRow:r,
oi:n}){if(e.forEach((n,l)=>{let i=e.indexOf(n);if(!n||i===l)return;let s=`${Om(r,i)} and ${Om(r,l)}`;throw this.bi(`has the header ${br(t[i])} twice, in ${s}.`)}),n<0&&!this.vi)throw this.Ui(t,
this.gi)}Ui(e,t){let r=e.filter(Boolean).map(br).join(d);return this.bi(`has no column ${br(t)}. Its columns are ${r}.`)}qi(){var e;return null!=(e=ql(()=>this.store.Ie(oy)))?e:Gt}Ni(e,
t,r=e.si){var n;let l=t.filter(e=>e>=0);!this.yi&&t.includes(e.oi)&&(this.ji=null!=(n=this.qi())?n:this.Ei());let i=!0,s=Wm(this.sheet,l.length?l:[0],r,(...t)=>{e.merge(...t,Date.now())||(i=!1)});
return i&&s===(e.si||(e.si=s))}xi(e,t,r=e.columns){let n=!0;return Um(this.sheet,"getValues",t,r,(...t)=>{e.merge(...t,Date.now())||(n=!1)}),n}Ri({li:e,names:t}){return(r,n,l)=>l.forEach((l,
i)=>{var s,o;(null!=(s=e[r])?s:e[r]=[])[n+i]=l,l&&this.wi.add(null!=(o=t[n+i])?o:"")})}Di(e,t,r){let{li:n,names:l,fl:i}=e,s=Qm(1,e.si),o=(t,r)=>{let l=t.filter(t=>!e.has(t,r,n));Um(this.sheet,
"getFormulas",l,r,this.Ri(e))};if(this.yi)return o(s,e.columns),!0;let a=e.columns.filter(e=>r.includes(l[e])),u=a.filter(e=>{var t;return![i.key,i.status].includes(null!=(t=l[e])?t:"")});
o(s,u),o(t,e.columns);let h=s.filter(t=>!e.has(t,u));return!!this.xi(e,h,u)&&this.xi(e,s.filter(n=>(n=>e.hi(n)?r.includes(i.key)&&(t.length>1||e.di(n)):a.some(t=>""!==e.cell(n,t)))(n)&&!e.has(n)))}},
uy=(e,t,r)=>{if(r)return t.forEach(t=>uy(e,[t],!1));lc(t,({column:e})=>e).forEach((t,r)=>{let n=new Map(t.map(e=>[e.row,e]));for(let[t,l]of Mm([...n.keys()],0)){let i=Qm(t,l).map(e=>{
let{formula:t,value:r}=n.get(e);return[t||Jm(r)]});e.getRange(t,r+1,i.length,1).setValues(i)}})},hy=(e,t,r,n=!1)=>{let l,i=[t.headerRow,...r.map(({row:e})=>e)],s=()=>new Vm(t.fl,t.headerRow,
t.headers);for(let o=0;o<3;o++)try{0===o&&uy(e.sheet,r,n);let a=s();return e.xi(a,i,[...t.columns,...new Set(r.map(e=>e.column))]),{before:t,edits:r,after:a,error:l}}catch(e){null!=l||(l=cr(e))}return{
before:t,edits:r,after:s(),error:l}},fy=(e,t,r,n=!1)=>{var l,i,s;if(0===r.length)return{hasMoved:!1};try{let o=hy(e,t,r,n),a=!((e,{before:t,edits:r,after:n})=>{var l;let{headerRow:i,
names:s,oi:o,columns:a}=t,u=new Set(r.map(({column:e})=>e)),h=a.filter(t=>{var r;return!u.has(t)&&!e.wi.has(null!=(r=s[t])?r:"")});return n.pi(null!=(l=n.values[i])?l:[])&&r.every(({
row:e})=>((e,r)=>n.has(e)&&r.every(r=>Im(n.cell(e,r),t.cell(e,r))))(e,(e=>!u.has(o)&&t.hi(e))(e)?[o]:h))})(e,o)||!((e,{before:t,edits:r})=>{let n=r.filter(({row:e})=>e===t.headerRow).map(({
column:e})=>e),l=!0;return e.retrying(e=>Wm(e,n,t.si,(e,r,n)=>{l&&(l=e===t.headerRow||n.every(e=>""===e))})),l})(e,o);if(a)((e,t)=>{var r;let n,l=e=>Fm(e.map(({row:e,column:t})=>Om(e,
t))),i="was rearranged during a write",[s,o]=["",""];try{for(let a=0;;a++){let u=e.Ci(t.before),h=iy(t,u,a>0,e.wi);if(n=h.repairs,s||(s=l(h.unsure)),0===n.length||6===a)break;e.warn(`${i}. Putting back what was last read in ${l(n)}.`),
o=null!=(r=(t=hy(e,u,n)).error)?r:""}}catch(e){o=cr(e)}let a=l(null!=n?n:t.edits)||s;if(!a)return;let u=`${i}, which may have left wrong cells at or near ${a}. See its version history. ${o}`.trim();
throw e.warn(u),e.bi(u)})(e,o);else for(let{row:e,column:n,value:a}of r){let r=t.values[e]=null!=(l=o.after.values[e])?l:[];t.ii[e]=Date.now(),Im(r[n],a)&&((null!=(s=(i=t.li)[e])?s:i[e]=[])[n]="")}return{
hasMoved:a,error:o.error}}finally{e.Ei()}},dy=({names:e},t)=>[...new Map(t.map(e=>[Pm(e),e]))].filter(([t])=>!e.includes(t)).map(([,e])=>e),cy=(e,t)=>{let{sheet:r}=e,n=e.current();
try{let e=r.getMaxColumns(),l=n.names.length+dy(n,t).length;l>e&&r.insertColumnsAfter(e,l-e)}catch(e){return cr(e)}let l=e.refresh({rows({headerRow:e}){return[e]},writes:[]}),i=dy(l,
t).map((e,t)=>({row:l.headerRow,column:l.names.length+t,value:e}));return fy(e,l,i).error},py=(e,t)=>{0!==dy(e.current(),t).length&&e.Ai(()=>{for(let r=0;;r++){e.Ti();let n=e.current();
if(0===dy(n,t).length)return;if(6===r)throw e.$i();let l=cy(e,t);if(l===Gt)continue;let i=e.ki(n.headerRow,n.names.length-1);if(i||r>=2)throw null!=i?i:e.bi(`cannot be given a new column: ${l}`)}})},
wy=["then","toJSON"],my=(t,r,n)=>{let{headers:l,names:i,oi:s,ai:o}=r,a={};l.forEach((e,l)=>{let i=l!==o&&!(t.vi&&l===s),u=r.cell(n,l);e&&Object.defineProperty(a,e,{value:u,enumerable:i,
writable:!0,configurable:!0})});let u=t=>typeof t===e?l[i.indexOf(Pm(t))]:Gt;return new Proxy(a,{has(e,t){return(u(t)||t)in a},set(e,t,r){return Reflect.set(a,u(t)||t,r)},get(e,r){
let n=u(r)||r;if("symbol"==typeof n||n in a||wy.includes(n))return a[n];throw t.Ui(l,n)}})},yy=({names:e,values:t,ai:r},n)=>{let l=e.flatMap((e,l)=>{var i;let s=Lm(null==(i=t[n])?Gt:i[l]);
return e&&s&&l!==r?[[e,s]]:[]});return Jt(l.sort())},gy=(e,t)=>({writes:t,rows(t){let r=t.ci();return e.flatMap(e=>{var t;return null!=(t=r.get(e))?t:[]})}}),vy=(e,t)=>{let r=e.ci();
return t.every(e=>r.has(e))},by=(e,t,r)=>{let n=gy(t,r),l=e.refresh(n);return vy(l,t)?l:e.Ai(()=>(e.Ti(),e.refresh(n)))},$y=(e,t)=>{let r=t.ci();return(n,l)=>{var i,s;let o=(null!=(i=r.get(n))?i:[]).filter(r=>!t.isBlank(r,
e.vi));if(o.length<2)return o[0];let a=o.filter(e=>yy(t,e)===l),u=a.length>0?a:o;return null!=(s=u.find(e=>t.di(e)))?s:u[0]}},ky=e=>{py(e,[e.Pe.status,e.gi])},Ay=(e,t,r,n)=>{if(t.isBlank(r,
e.vi))return!1;try{return!n||Boolean(n(my(e,t,r)))}catch{return!0}},Ty=({vi:e},t)=>{let r=t.ci();return n=>{var l;let i=t.hi(n),s=null!=(l=r.get(i))?l:[];return i&&1!==s.length?!e||s[0]!==n||s.some(e=>!t.di(e)):!i}},
Sy=(e,t)=>{if(e.vi)return;let r=t=>t.ui.filter(e=>t.di(e)).filter(Ty(e,t)),n=e.refresh({rows:r}),l=r(n).filter(r=>Ay(e,n,r,t));if(0===l.length)return;let i=[...new Set(l.map(e=>n.hi(e)))].slice(0,
3).map(e=>{let t=(e?n.ui:l).filter(t=>n.hi(t)===e);return`${e?br(e):"blank"} in row${t.length>1?"s":""} ${Fm(t)}`});return e.bi(`needs a different ${br(e.gi)} in each row, but it is ${i.join("; ")}.`)},
Dy=(e,{most:t,busy:r,where:n,isFresh:l})=>{let i=e=>e.ui.filter(t=>e.di(t)&&!r.has(e.hi(t)));for(let r=t;;r*=4,l=!1){let s=e=>{let t=0;return i(e).filter(n=>e.has(n)?l:t++<r)},o=e.refresh({
rows:s,statusesFrom:l?"everyone":"workers"}),a=Ty(e,o),u=[],[h,f]=[0,0];if(i(o).every(r=>u.length>=t||f>5e4?(o.has(r)&&o.isBlank(r,e.vi)||h++,!0):!!o.has(r)&&(!e.vi&&a(r)||!Ay(e,o,
r,n)||(f+=o.hi(r).length,u.push(r)),!0)))return{snapshot:o,chosen:u,keyless:u.filter(a),backlog:h}}},qy=(e,t,r,n)=>{let l={rows(e){return e===t?r:[]},writes:[e.fl.key]},i=r.map(e=>{
var r;return null!=(r=t.values[e])?r:[]});return e.De(l),e.Ai(()=>{var s;let o=e.refresh(l);if(o!==t)return!1;let a=t.columns.filter(r=>{var n;return!e.wi.has(null!=(n=t.names[r])?n:"")});
if(!r.every((e,r)=>a.every(n=>{var l;return Im(t.cell(e,n),null==(l=i[r])?Gt:l[n])})))return e.Ci(o),!1;let u=Fl(),h=o.oi,f=r.map(e=>({row:e,column:h,value:`${u}-${e}`})),{hasMoved:d,
error:c}=fy(e,o,f);if(c!==Gt&&n)throw null!=(s=e.ki(r[0],h))?s:e.bi(`cannot be written: ${c}`);return!d&&c===Gt})},jy=(e,t,{cells:r,status:n})=>[...Wt(r),[e.fl.status,n]].map(([r,n])=>({
row:t,column:e.names.indexOf(Pm(r)),value:n})).filter(({column:r,value:n})=>!Im(e.cell(t,r),n)),Ny=(e,t)=>{let r,n,l=t.map(()=>{}),i=new Map,s=[...new Set(t.flatMap(({cells:e})=>Bt(e))),
e.Pe.status],o=s.map(Pm),a=0;function u(e){let t=i.get(e);l[e]=t===Gt?{type:"written"}:{type:"refused",message:t}}function h(r,n){let s=$y(e,r),o=new Map;for(let e of n){let n=t[e],
a=i.get(e),h=a?{...n,cells:{},status:Hm(a,!0)}:n,f=s(n.key,n.fingerprint),d=f&&jy(r,f,h);d?0===d.length?u(e):o.set(e,d):l[e]={type:"deleted"}}return o}function f(t,n){let s=by(e,n,
o),f=r!==Gt,d=o.every(e=>s.names.includes(e))&&h(s,t),c=d?[...d.values()].flat():[],p=({column:e})=>Number(e===s.ai),w=[...c.filter(e=>!p(e)),...c.filter(p)],{hasMoved:m,error:y}=fy(e,
s,f?c:w,f);if(!d||m){if(++a>=6)throw e.$i()}else y===Gt?[...d.keys()].forEach(u):f?((t,r,n)=>{let[s]=h(t,r);if(!s)return;let[o,[u]]=s,f=e.ki(u.row,u.column);if(f){if(e.ki(t.si,u.column))throw f;
l[o]={type:Ye,message:f.message}}else if((n.includes(Om(u.row,u.column))||a>=5)&&u.column!==t.ai)i.set(o,n),a=0;else if(++a>=6)throw e.bi(`cannot be written: ${n}`)})(s,[...d.keys()],
y):r=Date.now()+15e3}try{for(;l.includes(Gt)&&Date.now()<(null!=r?r:1/0);){let n=l.flatMap((e,t)=>e?[]:t).slice(0,r&&100),i=n.map(e=>t[e].key);r&&Tl(200*a),py(e,s),e.De(gy(i,o)),e.Ai(()=>f(n,
i))}}catch(e){n=cr(e)}return l.map(e=>null!=e?e:{type:Ye,message:n,isWholeSheet:!0})},xy=2e3,Ey=(e,t,r,n)=>{let l=Gf(e,e=>((e,t,r)=>{var n;let l=gu(e,t);if(!(null==l?Gt:l.rows))return;
let{rows:i}=l,s=e=>[...e].filter(e=>e.origin.role===pt).map(e=>e.data),o=[...qc(e,r).flatMap(t=>s(fu(e,t,pe))),...i.retries?s(fu(e,l,U)):[],...null!=(n=i.cancelled)?n:[]].map(t=>Nu(e,
t));return{rows:i,busy:new Set(o),open:l.open-i.backlog-1}})(e,r,t.Pe.name));if(!l)return{seq:r.seq,at:Date.now(),outcome:{type:he}};let{rows:i,busy:s,open:o}=l;i.retries&&((e,t)=>{
let r=(e=>{e.Ti();let t=e.current();return t.ui.filter(e=>Ym(t.fi(e))&&t.hi(e)).map(e=>t.hi(e))})(e).filter(e=>!t.has(e)),n=r.map(e=>({key:e,cells:{},status:""}));for(let t of Ny(e,
n))if(t.type===Ye&&t.isWholeSheet)throw t.message?new fr(dt,t.message):e.$i()})(t,s);let a=o>xy?0:xy,u=0===i.backlog,{keys:h,backlog:f}=((e,t)=>{for(let r=1;r<=6;r++){ky(e);let{snapshot:n,
chosen:l,keyless:i,backlog:s}=Dy(e,t);if(!(n.oi<0||n.ai<0)&&(!(i.length>0)||qy(e,n,i,6===r)))return{keys:l.map(e=>n.hi(e)),backlog:s}}throw e.$i()})(t,{most:a,busy:s,where:n,isFresh:u}),
d=u&&o+h.length+f===0,c=d&&Sy(t,n),{seq:p}=r,w=Date.now();if(c)return{seq:p,at:w,outcome:Xf(c,!0)};let m=d?Gt:f&&(h.length||xy),y=h.map(e=>({spec:i.spec,createdAt:w,runAt:w,data:ul(e,
"The key",1/0)}));return{seq:p,at:w,outcome:{type:Y},children:y,scan:{backlog:f,scanAt:m,starts:i.starts}}},Cy=(e,t,r,n)=>{let l=t?Vf(e):0;return{type:fe,ms:l,reason:t,holdsFunction:r,
unwritten:n}},My=class{constructor(e,t){this.it=e,this.Pe=t,this.Wi=new Map}get Bi(){var e;return null!=(e=this.L)?e:this.L=new ay(this.Pe,this.it)}run(e){let{name:t,run:r}=this.Pe,
n=this.Wi.get(this.it.el);if(!(null==n?Gt:n.row)){let e=`${br(t)} works on the rows of a sheet. Call its start().`;throw new fr(kt,e)}let{row:l}=n,i=()=>new Map(Object.getOwnPropertyNames(l).map(e=>[e,
l[e]])),s=i(),o=t=>{let r=(t===Gt||null===t)&&[...i()].find(([e,t])=>t!==s.get(e));return r&&e.fail(`"run" set ${br(r[0])} on its row but returned nothing, and only what it returns is written. End it with "return row", or with "return {}" to write no cell.`),
n.returned=t},a=r.call(e,l,e);return ya(a)?a.then(o):o(a)}before(e,t){var r;let n=new Map,l=(e,t)=>{t&&n.set(e,{seq:e.seq,at:Date.now(),outcome:t})},i=e.filter(({origin:e})=>e.role===pt);
try{for(let e of i)this.Wi.set(e.seq,{key:t(e.data)}),(null==(r=e.attempt.unwritten)?Gt:r.type)===Y&&l(e,e.attempt.unwritten);for(let t of e.filter(({origin:e})=>e.role===Ze))n.set(t,
Ey(this.it,this.Bi,t,this.Pe.where));let s=i.filter(e=>!n.has(e)),o=s.map(e=>this.Ii(e).key),a=o.length>0?((e,t)=>{let r=e.current(),n=vy(r,t)&&gy(t).rows(r).every(e=>{var t;return Date.now()-(null!=(t=r.ii[e])?t:0)<2e3})?r:by(e,
t),l=$y(e,n),i=new Map;for(let r of t){let t=l(r);if(t===Gt)continue;let s=my(e,n,t);i.set(r,{row:s,status:n.fi(t),fingerprint:yy(n,t)})}return i})(this.Bi,o):Gt;for(let e of s){let t=this.Ii(e);
l(e,this.Li(e,It(t,null==a?Gt:a.get(t.key))))}}catch(t){let[r,...i]=e.filter(e=>!n.has(e));r&&l(r,Cy(r,cr(t),!0,r.attempt.unwritten));for(let e of i)l(e,{type:K})}return[...n.values()]}after(e){
let t=e.flatMap(([e,t])=>{let r=this.Wi.has(e.seq)&&this.Ji(e,t);return r?{job:e,result:t,B:r}:[]}),r=t.map(({B:e})=>e),n=Ny(this.Bi,r);t.forEach(({job:e,result:t,B:r},l)=>{t.outcome=Ry(e,
t,r,n[l])});for(let[{seq:t},{outcome:r}]of e)r.type!==K&&this.Wi.delete(t)}Ii(e){return this.Wi.get(e.seq)}Li({checkpoint:e,attempt:t},{row:r,status:n=""}){let{where:l}=this.Pe;if(n===Zm)return{
type:Y,written:!0};if(t.unwritten)return t.unwritten;if(!r||!Km(n)&&!Ym(n))return{type:he};if(l&&!e.hasLog&&!t.suspended&&n!==Xm)try{return l(r)?Gt:{type:he}}catch(e){return Xf(`"where" failed: ${cr(e)}`,
!0)}}Ji(e,t){var r;let{key:n,fingerprint:l,returned:i}=this.Ii(e),{outcome:s}=t;if(s.type===Y){if(s.written)return;if(s.hasCells)return{key:n,fingerprint:l,cells:{},status:Zm};let o=((null==(r=t.children)?Gt:r.length)||e.policy.onSuccess)&&!e.attempt.unwritten;
if(o&&!s.resultLost)return;if(s.resultLost&&i===Gt)return void(t.outcome={type:ae,ms:0});try{let e=s.resultLost?i:hl(s.result,this.it.Ze),t=this._i((e=>{if(e===Gt||null===e)return{
};if(wr(e)!==D||Bt(e).some(e=>!e.trim()))throw new fr(j,`"run" must return cells by header, such as { Name: 'Ada' }, or nothing, but it returned ${br(e)}.`);let t=Wt(e).filter(([,e])=>e!==Gt);
return Lt(t.map(([e,t])=>[e.trim(),_m(t,e)]))})(e),n);return{key:n,fingerprint:l,cells:t,status:o?Xm:Zm}}catch(e){t.outcome=Xf(e,!0)}}let o=ho(e,t.outcome,t.moved),a=o&&Hm(o.message,
o.final);return a?{key:n,fingerprint:l,cells:{},status:a}:Gt}_i(e,t){let{fl:r}=this.Bi,n=Wt(e).filter(([e,n])=>{let l=Pm(e);if(l!==r.key&&l!==r.status)return!0;if(l===r.key&&Bm(n)===t)return!1;
throw new Error(`"run" may not change ${br(e)}, which keeps track of the row.`)});return Lt(n)}},Ry=(e,{outcome:t,moved:r},{status:n},l)=>{var i;let s=ho(e,t,r);return"deleted"===l.type?{
type:he}:"refused"===l.type?{...Xf(l.message,!0),written:!0}:s&&!s.final?t:l.type===Ye?Cy(e,l.message,l.isWholeSheet,null!=s?s:t):t.type!==Y?s?{...s,written:!0}:t:n===Xm?{...t,hasCells:!0}:(null!=(i=e.policy.onSuccess)?i:al(t.result)<=200)?{
...t,written:!0}:{type:Y,written:!0}},Oy=(e,t)=>{let{JSON:r,Date:n}=null!=e?e:{};if(r&&n)return e;throw kr("The host","globalThis",e,{code:q,hint:` Write ${t}.`})},Fy=(e,t,r)=>((e,
t,r,n)=>{e.Ze=t;let l=new Jd(e);return{it:e,Bn:r,id:Fl(),deadline:e.startedAt+As,gn:n,bn:new Ld(e,l),tn:l,isFresh:n.type!==ut||Date.now()-e.startedAt<3e4,ri:"task"===n.type||n.type===ut,
leases:0,Hl:e.startedAt-500,Xl:0,ti:new Set,vn:_d.some(t=>e.Xe.has(t))?Ts:0,Pl:0,problems:[]}})(e,t,{job(t,r,n,l){return iw(e,r,n,l,t)},batch(t,r,n,l){return sw(e,r,n,l,t)},step(e){
return rl(e,ht,Kp)}},r),Uy=(e,t)=>new fr(lt,`There is no ${e} with the id ${br(t)}.`),Wy=(e,t,r=!1)=>{let{tt:n,now:l}=e,i=n.bt(H,t,qi).pop();if(!i)throw Uy("unfinished job or schedule",
t);if(i.kind===P){let t=r?(({tt:e,state:t},{seq:r})=>{let n=e.lt([...e.seqs(zi(Gi.schedule(r)))].pop());return!n||n.startedAt||ps(t,n.seq)?Gt:n})(e,i):Gt,s=null!=t?t:Dc(e,Hu(e,i,{type:"occupy"}),
l);return s.runAt<=l&&Hu(e,s,{type:le}),n.Z(s)}i.kind===_&&Hu(e,i,{type:le});for(let t of i.kind===W?[i]:[...fu(e,i,pe)])Hu(e,t,{type:le});return n.Z(i)},By=(e,t,r)=>{if(t&&P in t){
let[n]=e.tt.bt(H,t.schedule,[Di.schedules]);if(!n)throw Uy(P,t.schedule);return n.status.type===Be!==r&&(Hu(e,n,{type:r?We:Ie}),!0)}let n=t?mi(e.state,t.queue):e.state,l=!0===n.paused;
return t&&!r&&(({state:e,now:t},r)=>{var n;delete mi(e,r).heldUntil;for(let l of null!=(n=e.quotaHolds)?n:[])l.queue===r&&(l.until=t)})(e,t.queue),n.paused=r||Gt,l!==r},Iy=({tt:e,state:t})=>{
let r=t.schedules>0?[...e.scan(Di.schedules)]:[];return[...t.queues.filter(({paused:e})=>e).map(({name:e})=>({queue:e})),...r.filter(e=>e.status.type===Be).map(({id:e})=>({schedule:e}))]},
Ly=e=>{By(e,Gt,!1)&&Wu(e,Nt,"",()=>{})},Jy=q,_y=[I,L,J,K,de,U,se],Py=(e,t,r)=>{if((({tt:e},t)=>{let r=r=>t[r]===Gt?[]:e.bt(r,t[r],qi);return r(H).length>0||r("unique").some(e=>ki(e)===ki(t))})(e,
t))return!1;let n=t.lines&&e.tt.nextSeq();Hu(e,t,{type:"reopen",isBehind:Pu(e,t),place:n,content:r});for(let r of((e,t)=>{var r,n;let{tt:l}=e,i=l.rt(t),s=null!=(n=null==(r=di(t))?Gt:r.message)?n:"",
o=i.reduce((e,{state:t,order:r=-1})=>t===de?Ct(e,r):e,-1);return i.filter(({state:e,order:t=1/0,error:r})=>{var n;return e===U&&(t>o||s.includes(null!=(n=null==r?Gt:r.message)?n:""))}).flatMap(t=>{
var r;let n=Tu(e,t);return!n||(null==(r=Ql(n))?Gt:r.as)===se||"resultLost"in n&&n.resultLost?(l.remove(t),[]):(l.nt({...t,state:we,error:Gt,finishedAt:Gt,order:Gt}),n)})})(e,t))if(ei(r))if(r.kind===W)Py(e,
r);else for(let t of[...fu(e,r,U)])Py(e,t);else Ku(e,Du(e,r));return!0},Gy=({tt:e},t)=>e.bt(H,t,[Di.failed,Di.batches]).pop(),zy=(e,t)=>{var r,n;let{state:l}=e,{delayed:i,blocked:s,
succeeded:o,failed:a,cancelled:u}=t,h=fs(l,t.name).flatMap(e=>ms(e)),f=Mt(t.waiting,h.length),d=(null!=(r=l.quotaHolds)?r:[]).filter(e=>e.queue===t.name),c=Ct(null!=(n=t.heldUntil)?n:0,
...d.map(({until:e})=>e));return{waiting:t.waiting-f,delayed:i,blocked:s,running:f,succeeded:o,failed:a,cancelled:u,paused:!0===t.paused,heldUntil:ju(e,c>e.now?c:Gt)}},Zy=({state:e,
now:t})=>{let r=Array.from({length:pi.buckets},()=>0);for(let[n,l]of e.throughput){let e=r.length-1-(Ot(t/Er)-Ot(n/Er));e in r&&(r[e]=l)}return r},Xy=e=>{var t,r,n;let{it:l,tt:i,state:s,
store:o,now:a}=e,u=[...[...l.Pe.queues.keys()].filter(e=>e!==ir&&!s.queues.some(t=>t.name===e)).map(wi),...s.queues].map(t=>[t.name,zy(e,t)]),h=_y.map(e=>[e,u.reduce((t,[,r])=>t+r[e],
0)]),f=i.st.usage(),d=((e,t)=>{let r=eo(Sa.map(t=>e[t]&&Gh(e[t])));return r===Gt?r:Ct(r,t)})(s.wake,a),c=Kh(s,l.Pe,a);return{...Lt(h),queues:Lt(u),paused:!0===s.paused,schedules:s.schedules,
failedDropped:s.failedDropped,storage:{used:null===i.st.pe?0:f.properties,limit:o.space.oe,overflow:f.files},nextWakeUp:ju(e,d&&Ct(d,null!=c?c:0)),runtime:{used:Zs(s,a),limit:null!=(t=l.Pe.dailyRuntime)?t:null,
resumesAt:ju(e,c)},throughput:Zy(e),damage:null!=(n=null==(r=s.damage)?Gt:r.message)?n:null}},Hy=q,Ky=e=>Yn(e,"The id",Hy),Yy=({it:e,state:t},r)=>{let n=t.queues.map(({name:e})=>e);
return Zp(e,r,'The option "queue"',n)},Qy=(e,t,r,n)=>(e.ql=!0,Pf(e,t,r,n)),Vy=(e,t)=>el(_y)(Vn(e,["canceled"])?se:e,t),eg=(e,t)=>{if(wr(e)!==D){let t=Ky(e);return()=>t}let{queue:r}=rl(e,
t,{queue:Xn});if(r===Gt)throw kr(`The target of ${t}`,"an id or { queue }",e,{code:Hy});return e=>({queue:Yy(e,r)})},tg=(e,t,r)=>{rl(r,Ee,{data:Xn});let{data:n}=Object(r);return n!==Gt?((e,
t,r)=>{var n;let l=wr(t)===D?Gt:Ky(t),s=l===Gt?Gt:Gf(e,e=>Gy(e,l));if(l===Gt||(null==s?Gt:s.kind)===_)throw new fr(i,'The option "data" of retry is for one job. Give the id of that job.');
if(!s)return 0;let o=rw(e,r,At,null==(n=e.ze.get(si(s).run))?Gt:n.validate);return Qy(e,te,e=>{let t=Gy(e,l);return Number((null==t?Gt:t.kind)===W&&Py(e,t,mc(e,o)))})})(e,t,n):rg(e,
eg(t,Ee))},rg=(t,n)=>{let[l,i]=[0,0];return Qy(t,te,t=>((t,n,l)=>{let[i,s]=[0,0];if(0===l)for(let l of((t,n)=>{if(typeof n===r)return[];let{tt:l}=t;return(typeof n===e?[Gy(t,n)]:[Di.failed,
Di.batches].flatMap(e=>[...l.scan(e)]).filter(({queue:e})=>e===n.queue)).filter(e=>(null==e?Gt:e.kind)===_&&!!e.rows&&e.counts.failed>0)})(t,n))i+=xc(t,l);for(let o of function*(t,
n,l){if(typeof n!==e){let e=typeof n===r?n:e=>e.queue===n.queue;for(let r of t.tt.scan(Di.failed,{after:l}))r.kind===W&&e(r)&&(yield r);return}let i=Gy(t,n);(null==i?Gt:i.kind)===_?yield*fu(t,
i,U,Ct(l,i.seq)):i&&i.seq>l&&(yield i)}(t,n,l))if(i+=Number(Py(t,o)),++s>=t.wt.pt)return{count:i,stoppedAt:o.seq};return{count:i,stoppedAt:Gt}})(t,n(t),i),{until:({count:e,stoppedAt:t})=>([l,
i]=[l+e,null!=t?t:i],t===Gt)}),l},ng=(e,t,r)=>{let n=wr(r)===D?r:Gt,{queue:l,schedule:i}=rl(n,t,{queue:Xn,schedule:Yn}),s=r===Gt||null===r;if(!s&&l===Gt==(i===Gt))throw kr(`The target of ${t}`,
"{ queue }, { schedule } or nothing",r,{code:Hy});Qy(e,t===Ie?te:nt,e=>{let r;s||(r=i===Gt?{queue:Yy(e,l)}:{schedule:i}),((e,t,r)=>{(t||r?[t]:[Gt,...Iy(e)]).filter(t=>By(e,t,r)).length>0&&Wu(e,
r?Be:Nt,"",()=>t)})(e,r,t===We)})},lg=(e,t)=>{let r=parseDuration(e,t);if(jf.includes(r))return r;throw kr(t,`one of ${jf.map(Br).join(d)}`,e)},ig=new RegExp("^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.:-]{0,49}$",
"u"),sg=[Xe,"started","progress",de,at,U,ct,He,Be,Nt,vt,bt],og=(e,t)=>{let r={count:Kn(1,1e9),per:Ir},{count:n,per:l}=rl(e,"rateLimit",r);if(n&&l)return{count:n,per:l};throw kr(t,'an object with both "count" and "per"',
e)},ag=(t,r)=>{let n=typeof t===e?t.trim():"";if(bl(n)&&!n.includes("."))return n;throw kr(r,"the name of a global function",t)},ug=(t,r)=>(n,l)=>{if(typeof n===e&&t.test(n.trim()))return n.trim();
throw kr(l,r,n)},hg=(e,t)=>{let n=e;if(typeof n.fetchAll===r)return n;throw kr(t,"the URL fetch service itself, with no quotes",e)},fg=e=>["getProperty","tryLock","put"].some(t=>null==e?Gt:e[t]),
dg=(e,t)=>(r,n)=>{let l=Qn(r,n);return()=>{let r=l();if(t(r))return r;throw kr(`${n} is a function whose result`,e,r)}},cg="If this stays, run JobBroker.doctor(globalThis) in the script editor.",
pg=(e,t,r)=>{let n=Jt(null!=e?e:Gt,null,r);return n&&yr($a(n),t)},wg=e=>{var t;return Jt([e.queue,ki(e),null==(t=di(e))?Gt:t.message])},mg=({it:e,state:t},{name:r,queue:n,open:l})=>{
var i,s;let o=null==(i=t.timings.find(({run:e})=>e===r))?Gt:i.usual;if(o===Gt||0===mi(t,n).waiting)return;let a=null==(s=e.Pe.queues.get(n))?Gt:s.rateLimit,u=Ct(1,fs(t,n).length);return l*Ct((o+60)/u,
a?a.per/a.count:0)},yg=(e,t)=>t.kind===W?((e,t)=>{var r,n,l,i;let{data:s,checkpoint:o,attempt:a,origin:u}=t,{percent:h,step:f,note:d}=null!=(r=o.progress)?r:{},{elapsed:c,delayedBy:p}=a,
w=Mu(t),m=li(t);return{label:u.role===Ze?"Reading the sheet":null!=(l=t.id)?l:null==(n=u.schedule)?Gt:n.id,state:m===I&&ps(e.state,t.seq)?K:m,at:t.runAt,percent:h,left:c&&h?c*(100-h)/h:Gt,
note:w?`Waits for ${w}`:[f,d].filter(Boolean).join(": "),error:null!=p?p:null==(i=di(t))?Gt:i.message,data:s&&"blob"in s?`${vr(s.blob.raw)} of data`:pg(Nu(e,s),500)}})(e,t):t.kind===_?((e,
t)=>{let{counts:r,open:n}=t,l=Ea(t,e.now);return{state:l,at:t.runAt,percent:xa(t),left:l===K?mg(e,t):Gt,counts:{...r,open:n}}})(e,t):(({status:e,nextAt:t,rule:r,last:n})=>({state:e.type===F?e.as:e.type,
at:t,note:`${Ga(r)} (${r.zone})`,last:n&&{state:n.as,at:n.at,took:n.took}}))(t),gg=(e,t)=>{var r;let{kind:n,seq:l,id:i,queue:s,startedAt:o}=t,a={kind:n,id:e.tt.ot(l),label:i,name:ki(t),
queue:s,...yg(e,t)},u=null==(r=Ql(t))?Gt:r.at;return u===Gt?a:{...a,at:u,took:n===P?Gt:o&&u-o}},vg=(e,t)=>{var r;let n=Xy(e),l=Wt(n.queues).map(([t,r])=>{var n;let{heldUntil:l=0}=null!=(n=e.state.queues.find(e=>e.name===t))?n:{
};return{...r,name:t,heldUntil:l>e.now?l:Gt}}),i=(({state:e,store:t,now:r},n,l)=>{var i;let{runtime:s,storage:o,damage:a}=n,u=[];gi(e)&&s.resumesAt?u.push({title:"The day's trigger time is used up",
advice:l?"Until then, jobs run only while this page is open.":"No job is lost.",until:s.resumesAt.getTime(),holds:!l||Gt}):gi(e)&&Xh(e,r)&&u.push({title:"Triggers are overdue",advice:`Jobs may start late. ${cg}`});
for(let{run:t,until:n,sheet:l}of null!=(i=e.quotaHolds)?i:[])if(l){let e=`${l} Mend that, and start it again.`;u.push({title:`${t} cannot use its sheet`,advice:e,holds:t})}else if(n>r){
let e="Its jobs wait for Google to renew the quota. Other jobs are not held.";u.push({title:`${t} has used up a daily quota`,advice:e,until:n,holds:t})}if(e.stalled&&u.push({title:"Jobs cannot be run",
advice:`${e.stalled.reason} ${cg}`}),(e.lackingRoom||Sp(t,o.used))&&u.push({title:"The store is nearly full",advice:"New jobs may be refused. Retry or discard failed jobs, or give the script an overflow folder."}),
a){let e=`${a} Check the history, and start again what is missing.`;u.push({title:"Stored jobs were damaged",advice:e})}return u})(e,n,t);return{...n,queues:l,problems:i,nextWakeUp:null==(r=n.nextWakeUp)?Gt:r.getTime()}},
bg=e=>(t,r)=>Pf(t,nt,t=>{let[n]=t.tt.bt(H,Ky(r),e);return n&&Ku(t,pu(t,n)),n!==Gt}),$g={retry:tg,retryAlike(e,t){let r=Gf(e,e=>Gy(e,Ky(t)));if((null==r?Gt:r.kind)!==W)return 0;let n=wg(r);
return rg(e,()=>e=>wg(e)===n)},cancel:bg(qi),discard:bg([Di.failed]),runNow(e,t){return Pf(e,te,e=>Wy(e,Ky(t),!0))},pause(e,t){return ng(e,We,t)},resume(e,t){return t?ng(e,Ie,t):Pf(e,
te,Ly)}},kg=[",Fc/.#####dE$[#9%cQOUT4v)B,&Oayy_pw(.mO..w*>=5WI=dZvh+-*]mQO+gFA.luvnV+d4R[,(Aw5y%<^BMJ(l_fQSq[L;X3m8(nMLDqR5jdYiiej/vUM5DTgC5.$Gn+v,qp/t7YttavI[1[FB=e@#.j#dnMkpJR;_&VO%/b,62d&;]Icyl:S1yaU>ntk(:APHfO$RY@8liS<^Ttir,.UQX*kWXNaw,;MIL9i?l>&6#yG",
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
"4KMKTfs0l&@4xisaORJ.yCu@e?A8#X?mR*WV$h+G=*rif6i$p65r<.YQx_<s*(EJP$3ZSg,YHc<i@VcqVlBh-d/<3W$CBlWPEwUXX9<w0cQk*W=g*jL?47,*(n&jj#g-GwndH#)@IpV+##"].join(""),Ag=[[Di.failed,[U]],[Di.batches,
[I,L,K]],[Di.pending,[I,L,K,J]],[Di.schedules,[]],[Di.kept,[de,se]],[Di.history,[de,se]]],Tg=({tt:e},t)=>{let r=Ag.map(([e])=>e);return t===Gt?Gt:e.bt(H,t,r)[0]},Sg=e=>{if(e.kind===P)return;
if(e.kind===_)return e.parent&&[e.parent.job,W];let{batch:t,schedule:r,parent:n}=e.origin;return n?[n.job,W]:t?[t.seq,_]:r&&[r.seq,P]},Dg=(e,t,{id:r,label:n,error:l})=>{let i=t.kind===_?Gt:Eu(e)(t.data),
s=[r,n,ki(t),l,Jt(i)];return $a(s.join("\n")).toLowerCase()},{TABLES:qg,TIMERS:jg}=$i,Ng=({state:e},...t)=>e.queues.flatMap(e=>t.map(t=>e[t])).reduce((e,t)=>e+t,0),xg=function*(e,t){
for(let r of e.tt.scan(t))yield gg(e,r)},Eg=function*(e,t){for(let r of t)yield gg(e,e.tt.lt(r))},Cg=(e,t,r)=>{var n,l,i,s;let o=ds(t),a=()=>t.hasCheckpoints&&r()?oc(e.store,t):null,
u=o.length>1?a():Gt,h=e.tt.lt(null!=(l=null==(n=null==u?Gt:u.inFlight)?Gt:n[0])?l:o.pop()),f=h&&(null==(i=null!=u?u:a())?Gt:i.results.find(({seq:e})=>e===h.seq));if(!h||!(null==f?Gt:f.progress))return h;
let d={...h.checkpoint,progress:f.progress};return{...h,checkpoint:d,attempt:{...h.attempt,elapsed:null==(s=f.ran)?Gt:s.elapsed}}},Mg=[[Ci,qg.history],[jg.failed,qg.failed],[xi,qg.kept]],
Rg={batches(e){return{isEmpty:0===Ng(e,I,L,J),prefixes:[qg.batches],rows(){return xg(e,qg.batches)}}},running(e){let{state:t,now:r}=e,n=t.leases.filter(({gaps:e,claimedAt:t})=>1===e.length||r-t>2e4),
l=new Set(n.flatMap(ds)),i=t.queues.flatMap(e=>e.suspended).filter(e=>!l.has(e));return{isEmpty:n.length+i.length===0,prefixes:n.length>0?Gt:[qg.pending],*rows(t){for(let r of n){let n=Cg(e,
r,t);n&&(yield gg(e,n))}yield*Eg(e,i)},order(e,t){return e.id.localeCompare(t.id)}}},failed(e){return{isEmpty:0===Ng(e,U),prefixes:[qg.failed],*rows(){var t;let r=new Map;for(let n of e.tt.scan(qg.failed,
{reverse:!0})){if(n.kind!==W)continue;let l=wg(n),i=r.get(l),s=null!=i?i:gg(e,n);r.set(l,s),i?i.alike=(null!=(t=i.alike)?t:1)+1:yield s}}}},next(e){let{tt:t,state:r}=e,n=new Set(r.leases.flatMap(ds)),
l=r.queues.filter(({name:e,waiting:t})=>t>fs(r,e).flatMap(ds).length);return{isEmpty:0===l.length,prefixes:n.size>0?Gt:[Mi],*rows(){for(let{name:r,waiting:i}of l){let l=0;for(let s of t.seqs(Ji(r),
i)){if(n.has(s))continue;let r=t.lt(s);if(r.origin.batch||r.attempt.suspended||(yield gg(e,r)),r.origin.batch&&25===++l)break}}}}},blocked(e){let t=Ng(e,J);return{isEmpty:0===t,prefixes:[qg.pending],
*rows(){for(let r of e.tt.scan(qg.pending))if(r.status.type===J&&(yield gg(e,r),0===--t))return}}},history(e){let{tt:t,state:r}=e,{history:n,failed:l,kept:i}=r.retention,s=Mg.filter((e,
t)=>{var r;return null==(r=[n,l,i][t])?Gt:r.count});return{isEmpty:0===s.length,prefixes:s.map(([e])=>e),*rows(){let r=s.map(([e,r])=>{let n=t.st.$e.keys(e,{reverse:!0});return{Bi:r,
rest:n,key:n.next().value}}),n=({key:e})=>e?Li(e):0;for(;;){let[l]=r.sort((e,t)=>n(t)-n(e));if(!(null==l?Gt:l.key))return;is(l.key)&&(yield gg(e,t.get(l.Bi,Ii(l.key)))),l.key=l.rest.next().value}}}},
schedules(e){return{isEmpty:0===e.state.schedules,prefixes:[qg.schedules],rows(){return xg(e,qg.schedules)},order(e,t){var r,n;return(null!=(r=e.at)?r:0)-(null!=(n=t.at)?n:0)}}},delayed(e){
return{isEmpty:0===Ng(e,L),prefixes:[jg.delayed],rows(){return Eg(e,e.tt.seqs(jg.delayed))}}}},Og=new Error("The budget of service calls is spent."),Fg=class{constructor(e,t){this.jr=e,
this.Pi=t;let{st:r}=e.tt,{pe:n,dropped:l}=r,i=l.reduce((e,t)=>e+this.Gi(t),0);this.zi=this.calls=this.reads=(null===n?2:1)+i,r.Ce=e=>{if(!this.Zi(e.file?3:this.Gi(e)))throw Og;this.reads+=this.Gi(e)}}Ct(e,
t,r){var n,l;let{jr:i}=this,s=Rg[e](i),o=null!=(l=null==(n=s.prefixes)?Gt:n.map(e=>this.Xi(e)))?l:i.now,a=s.isEmpty?"":Rl(Jt([t,o]));if(a===r)return"unchanged";let u=this.calls===this.zi,
h=[],f=!0;try{for(let e of s.isEmpty?[]:s.rows(()=>this.Zi(1)))if(h.push(e)>t&&!s.order)break}catch(e){let t=dr(e,R)&&this.Pi<1/0;if(e!==Og&&!t)throw e;if(!u)return"later";f=!1}s.order&&h.sort(s.order);
let d=f?h.length>t?"more":Te:"unread",c=e===Ke&&i.state.prunedUpTo!==Gt;return{version:a,rows:h.slice(0,t),end:d,hasGaps:c}}Xi(e){let{$e:t}=this.jr.tt.st,r=t.pages.slice(t.fe(e),t.fe(`${e}~`)+1),
n=[...t.buffer.values()].filter(([t])=>t.startsWith(e));return[r.map(({id:e})=>e),n]}Gi(e){return this.jr.store.we.z(e).length}Zi(e){return!(this.calls+e>this.Pi||(this.calls+=e,0))}},
Ug=["batches",K,U,"next",J,Ke,"schedules",L],Wg=6*Cr,Bg=Cr,Ig=Mr,Lg=(e,t)=>{let{G:r,Me:n}=fa(e,Ae),l=`${r}dashboard:${Rl(t)}`;return{I(){return n.cache.get(l)},B(e){return n.cache.put(l,
`${e} ${Date.now()}`,Wg/xr)}}},Jg=q,_g=[Et,"more","find","listen",Ve,Ee,"retryAlike",ie,"discard","runNow",We,Ie],Pg=Kn(1,500),Gg={Pe:{queues:new Map([[lr,{concurrency:1}],[ir,{concurrency:10}]]),
log:"errors",isConfigured:!1},ze:new Map,ni:new Map,Xe:new Map,He:0,Ge:{},startedAt:Date.now(),Ze:globalThis},zg={...(t=>{let n=(e,r,n)=>Dm(t,e,(e=>{try{let t=Jt(e);return t===Gt?Gt:_t(t)}catch{
return e}})(r),{queue:ir,runAt:n});return ll({consumeJob(e,r){let n=null==e?Gt:e.triggerUid,l=e?{type:wt,uid:n}:{type:"hand"};return ap(Fy(t,Oy(r,"consumeJob(event, globalThis)"),l))},
work(e,r){return((e,t,r)=>{var n;let l=rl(r,Ve,{for:Hp(xr)});if(e.el!==Gt)throw new fr(q,"A job cannot call work: a worker is running it.");let i=Date.now()+(null!=(n=l.for)?n:1/0);
return ap(Fy(e,Oy(t,"work(globalThis)"),{type:ut,stopsAt:i}))})(t,e,r)},consumeRequest(r,n){var l;let i=Oy(n,"consumeRequest(event, globalThis)"),s=null==(l=null==r?Gt:r.postData)?Gt:l.contents,
o=typeof s===e&&((e,t,r)=>{var n;let l=null==(n=cp.exec(t))?Gt:n[1],i=l&&Gf(e,({state:e})=>e.tasks),s=Number(l);return!(!i||Rl(Sf(i,s))!==Rl(t)||(i.pending.some(e=>e.number===s)&&ql(()=>ap(r(s))),
0))})(t,s,e=>Fy(t,i,{type:"task",number:e}));return o?il(dp,"JobBroker"):null},doctor(e){return((e,t)=>{let r=Bp.flatMap(r=>((e,t,r)=>{try{return[e.run(t,r)].flat().map(t=>({check:e.name,
...t}))}catch(t){return[{check:e.name,...fp(cr(t),e.mend)}]}})(r,e,t));for(let{check:e,level:t,message:n,mend:l=""}of r)console[{ok:"info",warning:"warn",error:ee}[t]](Aa(`${t.toUpperCase()} ${e}: ${n} ${l}`).trim());
return r})(t,Oy(e,"doctor(globalThis)"))},enqueue(e,r,n){return Dm(t,e,r,n)},enqueueMany(e,r,n){return qm(t,e,r,n)},enqueueAsyncJob(e,t){return n(e,t)},createDelaydJob(e){let r=parseInstant(e,
"The date of createDelaydJob",()=>wa(t));return ll({performLater(e,t){return n(e,t,r)}})},schedule(e,r,n,l){return jm(t,e,r,n,l)},define(e,n){return((e,t)=>{let r=ll({enqueue:(r,n)=>Dm(e,
t,r,n),enqueueMany:(r,n)=>qm(e,t,r,n),schedule:(r,n,l)=>jm(e,r,t,n,l)});return e.ni.set(r,t),r})(t,((e,t,n)=>{let l=xm(e,t),{job:i,batch:s}=Qp(e),{run:o,validate:a,...u}=rl(n,"define",
{...i,...s,...Em,run:Qn,validate:(e,t)=>((e,t,n)=>{let l=null==t?Gt:t["~standard"];if(!l&&typeof t!==r)throw kr(n,"a function or a Standard Schema",t);return r=>{try{return(e=>{let r=l?l.validate(e):t(e);
if(ya(r))throw new Error('"validate" must not be asynchronous.');if(l){let e=r;if(!e.issues)return e.value;throw new Error(e.issues.slice(0,5).map(Nm).join("; "))}if((!1===r||!r&&r!==Gt&&wr(e)===D)&&r!==e)throw new Error(`"validate" returned ${br(r)}.`);
return r===Gt||!0===r?e:r})(r)}catch(t){let r=`The data for ${br(e)} is not valid: ${cr(t)}`;throw new fr(j,r)}}})(l,e,t)});return e.ze.set(l,{run:Qn(o,'The option "run" of define'),
validate:a,defaults:u}),l})(t,e,n))},defineRows(e,r){return ll(((e,t,r)=>{let n=xm(e,t),{sheet:l,run:s,where:o,key:a,status:u="Job status",headerRow:h,...f}=rl(r,"defineRows",{...Qp(e).rows,
...Em,sheet:Qn,run:Qn,where:Qn,key:Yn,status:Yn,headerRow:Kn(1,1e4)});if(Pm(null!=a?a:sy)===Pm(u))throw new fr(i,'The options "key" and "status" of defineRows must name two columns.');
let d=new My(e,{name:n,sheet:Qn(l,'The option "sheet" of defineRows'),run:Qn(s,'The option "run" of defineRows'),where:o,key:a,status:u,headerRow:h});function c(t){return d.Bi.Ti(),
((e,t)=>{let r=Sy(e,t);if(r)throw r;ky(e);let{headerRow:n,si:l,ai:i}=e.current(),s=e.ki(l,i);if(s&&e.ki(n+1,i))throw s})(d.Bi,o),Sm(e,e=>((e,t)=>{var r,n,l;let{tt:i,state:s,now:o}=e,
a=or(t.spec),u=vc(e,t),h=null!=(n=null!=(r=jc(e,a))?r:(null==u?Gt:u.rows)&&u)?n:{...Na(i.nextSeq(),t),keptFor:Gt,items:Gt,rows:{spec:t.spec,backlog:0,starts:0}},f=null==(l=s.quotaHolds)?Gt:l.find(({
run:e,sheet:t})=>e===a&&t);if(f){f.until=o;let t=[...fu(e,h,pe)].filter(({attempt:e})=>e.delayedBy);for(let r of t)Hu(e,r,{type:le})}return Nc(e,h),i.Z(h)})(e,t))}e.ze.set(n,{run:(e,
t)=>d.run(t),hooks:d,defaults:f});let p=`${n}.start`;return e.ze.set(p,{run:e=>c({...e,createdAt:Date.now(),runAt:Date.now()}),defaults:{retries:3}}),{start:t=>c(ow(e,n,Ne,t)),schedule(t,
r){let{spec:l,items:i,onComplete:s}=ow(e,n,P,r);return jm(e,t,p,{spec:l,items:i,onComplete:s})}}})(t,e,r))},configure(e){return((e,t)=>{let n=rl(t,"configure",{queues:(t,r)=>((e,t,
r)=>{var n;let l=new Map(e);for(let[e,i]of tl(t,r)){let t=null!=(n=Vn(e,[...l.keys()]))?n:e.trim();if(!ig.test(t))throw kr("A queue name","up to 50 letters, digits, spaces and _ . : -",
e);let r={concurrency:Kn(1,1e3),rateLimit:og},s=rl(i,`the queue ${br(t)}`,r);l.set(t,{concurrency:1,...l.get(t),...s})}let i=l.size-2;if(i<=50)return l;throw kr("The number of queues",
"at most 50",i)})(e.Pe.queues,t,r),dailyRuntime:Hp(Er),triggerFunction:ag,log:el(["errors",Te,"none"]),sharedStore:dg("{ properties, lock, cache }, from getScriptProperties(), getScriptLock() and getScriptCache()",
e=>[null==e?Gt:e.properties,null==e?Gt:e.lock,null==e?Gt:e.cache].every(fg)),timeZone:parseZone,fetcher:hg,cloudTasks(n,l){var i;return((e,t,n)=>{let{queue:l,webAppUrl:i,fetcher:s=n}=rl(e,
"cloudTasks",{queue:ug(/^projects\/[a-z\d:.-]+\/locations\/[a-z\d-]+\/queues\/[a-z\d-]{1,100}$/i,'a full name, "projects/PROJECT/locations/LOCATION/queues/QUEUE"'),webAppUrl:ug(/^https:\/\/script\.google\.com\/[\w./-]+\/exec$/,
'the address of a deployed web app, which ends in "/exec"'),fetcher(e){return e}});if(l&&i&&typeof(null==s?Gt:s.fetch)===r)return{queue:l,webAppUrl:i,fetcher:s};throw kr(t,'an object with "queue" and "webAppUrl", beside the URL fetch service as "fetcher"',
e)})(n,l,null!=(i=t.fetcher)?i:e.Pe.fetcher)},overflow:dg("a folder",e=>null==e?Gt:e.createFile)});e.Pe={...e.Pe,...n,isConfigured:!0},(n.sharedStore||n.overflow)&&(e.Ge={})})(t,e)},
on(e,r){return((e,t,r)=>{var n;let l=el(sg,q)(t,"The event"),i=null!=(n=e.Xe.get(l))?n:[];e.Xe.set(l,[...i,Qn(r,"The listener",q)])})(t,e,r)},getJob(e){return((e,t)=>{let r=Ky(t);return Gf(e,
e=>Jp(e,r))})(t,e)},listJobs(r){return((t,r)=>{let{queue:n,...l}=rl(r,"listJobs",{queue:Xn,state:Vy,batch:Yn,name:(r,n)=>typeof r===e?r.trim():Gp(t,r,n),limit:Kn(1,1e6)});return Gf(t,
e=>{let t=n===Gt?Gt:Yy(e,n);return((e,t)=>{var r,n,l;let{batch:i,queue:s,name:o,limit:a}=t,u=i===Gt?Gt:Lp(e,i),h=[];if(i!==Gt&&!u)return h;let f=Ip(e);e.tt.mt();let d=t.state===K?f.running().map(t=>e.tt.lt(t)):function*({
tt:e,state:t},{queue:r,state:n},l){let i=e=>(null!=n?n:e)===e,s=(n,s)=>{let o=t.queues.filter(({name:e})=>(null!=r?r:e)===e).flatMap(e=>s.filter(i).map(t=>e[t]));return function*(e,
t,r){if(!(r<=0))for(let n of e)if(yield n,t(n)&&0===--r)return}(e.scan(n,{after:l,reverse:n===Di.failed}),e=>e.kind===W&&(null!=r?r:e.queue)===e.queue&&i(li(e)),o.reduce((e,t)=>e+t,
0))};yield*s(Di.pending,[I,L,J]),yield*s(Di.failed,[U]),(i(de)||i(se))&&(yield*e.scan(Di.kept,{after:l,reverse:!0}),yield*e.scan(Di.history,{after:l,reverse:!0}))}(e,t,null!=(r=null==u?Gt:u.seq)?r:0);
for(let r of d){if((null==r?Gt:r.kind)!==W||u&&(null==(n=r.origin.batch)?Gt:n.seq)!==u.seq)continue;if(s!==Gt&&r.queue!==s)continue;if(o!==Gt&&!r.steps.some(({run:e})=>e===o)&&or(r)!==o)continue;
let{job:i,state:d}=f.current(r);if(d===(null!=(l=t.state)?l:d)&&h.push(Fu(e,i,d))>=a)break}return h})(e,{limit:100,...l,queue:t})})})(t,r)},listSchedules(){return Gf(t,_p)},stats(){
return(e=>Gf(e,e=>(e.tt.mt(),Xy(e))))(t)},cancel(r){return((t,r)=>{let n=eg(r,ie);return Qy(t,nt,t=>{let r=n(t);if(typeof r!==e){let e=yi(mi(t.state,r.queue))>0;return Ku(t,function*(e,
t){let{tt:r}=e,n=e=>[...r.scan(e)].filter(e=>e.queue===t).map(({seq:e})=>e);for(let t of n(Di.batches)){let n=r.get(Di.batches,t);n&&(yield*pu(e,n))}yield*cu(e,n(Di.pending))}(t,r.queue)),
e}let l=(({tt:e},t)=>{let r=e.bt(H,t,qi);return r.length>0?r:e.bt(H,t,[Di.failed])})(t,r);for(let e of l.reverse())Ku(t,pu(t,e));return l.length>0})})(t,r)},retry(e,r){return tg(t,
e,r)},signal(e,r,n){return((e,t,r,n)=>{let l=Yn(t,"The id",Jy),i=wd(Yn(r,"The name of a signal",Jy)),s=ul(n,At,da(e));return Pf(e,te,e=>{let[t]=e.tt.bt(H,l,[Di.pending]);return t&&vd(e,
t,i,s),t!==Gt})})(t,e,r,n)},redeem(r,n){return((t,r,n)=>{let l=typeof r===e?r.trim():"",i=va.test(l)&&Gf(t,({state:e})=>(({secret:e},t)=>{var r;let[,n,l]=null!=(r=va.exec(t))?r:[];
if(e&&n&&l&&Rl(bd(e,n,l))===Rl(t))return{seq:Number(n),name:Ol(l)}})(e,l));if(!i)return!1;let s=ul(n,At,da(t));return Pf(t,te,e=>((e,t,r,n)=>{let l=e.tt.lt(t),i=l?e.tt.rt(l):[];return!(!l||i.some(({
type:e,name:t})=>e===Ge&&t===r)||((e,t,r)=>{var n;let l=r.filter(({type:e,state:t})=>t===we&&e!==Le),{result:i}=null!=(n=r.filter(t=>md(e,t)).pop())?n:{},s=i!==Gt&&ve in i&&null===i.value,
o=t.status.type!==z&&l.length>0;return s&&o&&!l.some(t=>md(e,t))})(r,l,i)||(vd(e,l,r,n),gd(e,l,{type:Ge,name:r}),e.tt.gt--,0))})(e,i.seq,i.name,s))})(t,r,n)},results(e){return((e,t)=>{
let r=Yn(t,"The id of a batch",Jy);return Gf(e,e=>{let t=Lp(e,r);if((null==t?Gt:t.kind)!==_)throw Uy(_,r);if(!Vl(t))return od(e,id(e.tt,t));let n=`The batch ${br(r)} has not ended. Ask for its results in its "onComplete".`;
throw new fr(Jy,n)})})(t,e)},runNow(e){return((e,t)=>{let r=Ky(t);return Qy(e,te,e=>Wy(e,r))})(t,e)},pause(e){return ng(t,We,e)},resume(e){return ng(t,Ie,e)},install(e){return((e,t)=>{
let{every:r=5*Er}=rl(t,"install",{every:lg});((e,t)=>{fa(e);let r=ha(e)===ke?Pf(e,nt,({state:e})=>{var t;return null!=(t=e.ownerToken)?t:e.ownerToken=Fl()},{scope:Ae}):Gt,n=e=>e.state.owner!==r&&(({
state:e,tt:t},r)=>{var n,l;let{owner:i,wake:s,formerOwners:o=[]}=e,a=i?[{owner:i,triggers:[...null!=(n=s.retired)?n:[],...ja(s)]}]:[];e.wake={},qa(e.wake,_c(e,r));let u=[...o.filter(e=>e.owner!==r),
...a];e.formerOwners=u.length>0?u.slice(-3):Gt,e.owner=r;let{ce:h}=t.st;(null==(l=h.triggerNote)?Gt:l.owner)!==r&&delete h.triggerNote})(e,r),l=({state:e})=>!e.ownerToken&&(e.ownerToken=r);
do{Pf(e,nt,n,{ir(){return{install:t,Zt:!0}}})}while(r&&Pf(e,nt,l,{scope:Ae}))})(e,r)})(t,e)},uninstall(){return(e=>{Pf(e,nt,({state:t})=>{var r;qa(t.wake,[null==(r=t.wake.standing)?Gt:r.id]),
delete t.wake.standing,ha(e)===Ae&&delete t.ownerToken},{ir:()=>({Zt:!0})})})(t)}})})(Gg),...(Iw=Gg,{dashboard:()=>il(Ml(Ll(kg)).replace("{{token}}",(e=>{let t=Ul();return Dl("Opening the dashboard",
()=>Lg(e,t).B(Date.now())),t})(Iw)),"Jobs"),handleDashboard(r,n){let l=Jt(((r,n,l)=>{try{let i=l===Gt?l:Oy(l,"handleDashboard(request, globalThis)");return((r,n,l)=>{let i=((r,n)=>{
var l;if(typeof n!==e)return;let i=Lg(r,n),s=null!=(l=Dl("Checking the dashboard",i.I))?l:"",[o=0,a=0]=s.split(t).map(Number);return Date.now()-o<Ig?Date.now()-a<Bg?{calls:1}:(ql(()=>i.B(o)),
{calls:2}):Gt})(r,n.token);if(!i)return{kind:"expired"};let s=el(_g,Jg)(n.call,"The call");switch(s){case Et:case"more":{let e=s===Et?5-i.calls:1/0;return((e,t,r,n)=>Gf(e,e=>{let{now:l}=e,
i=new Fg(e,r),s={};for(let{name:e,limit:r,version:n}of t)s[e]=i.Ct(e,r,n);return delete e.tt.st.Ce,{kind:"snapshot",now:l,reads:i.reads,figures:vg(e,n),lists:s,forecast:n?{kind:xt,
now:l,asOf:l,workAt:sf(e)}:Gt}}))(r,(e=>{if(!Pt(e)||e.length>Ug.length)throw kr("The lists",`an array of up to ${Ug.length}`,e,{code:Jg});return e.map(e=>{let t=rl(e,"a list",{name:Xn,
limit:Xn,version:String});return{name:el(Ug,Jg)(t.name,"A list's name"),limit:Pg(t.limit,"A list's limit"),version:t.version}})})(n.lists),e,l!==Gt)}case"find":{let e={id:Yn,like:Yn,
text:String,state:String,limit:Xn},t=rl(n.query,"a search",e),l=Pg(t.limit,"A search's limit"),i=Gf(r,e=>((e,t)=>{var r,n;let{tt:l,now:i}=e,{id:s,like:o,text:a="",state:u,limit:h}=t,
f=Tg(e,s),d=f&&((e,t,r)=>{var n,l,i;let s=gg(e,t),o=e=>pg(e,2e4,2);if(t.kind===P)return{row:s,data:o(Uu(e,t).data),errors:[],stages:[],earlierStages:0};let a=Jp(e,s.id),[u,h]=null!=(n=Sg(t))?n:[],
{steps:f=[]}=a;return{row:s,createdAt:t.createdAt,startedAt:null==(l=a.startedAt)?Gt:l.getTime(),parent:h&&{kind:h,id:e.tt.ot(u)},data:o(a.data),result:null!=(i=o(a.result))?i:t.kind===W?t.resultLost:Gt,
errors:a.errors.map(e=>{var t;return{...e,at:e.at.getTime(),stack:null!=(t=e.stack)?t:Gt}}),stages:f.slice(-r).map(({name:e,state:t,startedAt:r,finishedAt:n,error:l})=>({name:e,state:t,
startedAt:r.getTime(),finishedAt:null==n?Gt:n.getTime(),error:null!=l?l:Gt})),earlierStages:Ct(0,f.length-r)}})(e,f,h),c=((e,{id:t,like:r},n)=>{if(r!==Gt){let t=Tg(e,r);if((null==t?Gt:t.kind)!==W)return;
return e=>e.kind===W&&wg(e)===wg(t)}return t===Gt?()=>!0:n&&(n.kind!==W||n.checkpoint.hasLog||n.summary)?e=>{var t;return(null==(t=Sg(e))?Gt:t[0])===n.seq}:Gt})(e,t,f),p=o===Gt?u:U,
w=a.trim().toLowerCase(),m=(null==f?Gt:f.kind)===_,y=[],g=!0;for(let[t,r]of Ag){if(!c||p&&!r.includes(p))continue;let n=m?h:y.length+h;for(let r of l.scan(t,{after:null==f?Gt:f.seq,
reverse:!m})){if(g=Date.now()<i+2e4,!g||y.length>n)break;let t=c(r)&&gg(e,r);!t||p&&t.state!==p||w&&!Dg(e,r,t).includes(w)||y.push([r.seq,t])}}m||y.sort(([e],[t])=>t-e);let v=!p||p===de||p===se,
b=(null==f?Gt:f.kind)===P?f.startedAt:null!=(r=null==f?Gt:f.createdAt)?r:0;return{kind:"found",now:i,detail:d,rows:y.slice(0,h).map(([,e])=>e),end:y.length>h?"more":g?Te:"unread",hasGaps:v&&(null!=(n=e.state.prunedUpTo)?n:-1)>=b}})(e,
{...t,limit:l}));return i.detail&&(i.detail.sheet=(({ze:e},{row:t,data:r})=>{var n;let l=null==(n=e.get(t.name))?Gt:n.hooks;if(!(l instanceof My))return;let{Bi:i}=l;return ql(()=>({
name:i.sheet.getName(),row:r?$y(i,i.current())(_t(r)):Gt,status:i.Pe.status}))})(r,i.detail)),i}case"listen":return l?((e,t)=>{let r=(e=>{let t=ql(()=>{var t;return _t(null!=(t=e.Ie(rf))?t:"")});
return t&&t.watchedUntil>Date.now()?t:Gt})(fa(e));if(r||!t){let{writtenAt:e=0,workAt:t}=null!=r?r:{};return{kind:xt,now:Date.now(),asOf:e,workAt:t}}return Pf(e,nt,e=>{(e=>{e.state.watchedUntil=e.now+nf,
of(e)})(e);let{now:t}=e;return{kind:xt,now:t,asOf:t,workAt:sf(e),hasRenewed:!0}})})(r,!0===n.mayRenew):{kind:Y};case Ve:return l?((e,t)=>{var r;if(e.Pe.sharedStore&&!Gf(e,t=>Mf(t,ha(e))))return{
kind:Y};let n=Fy(e,t,{type:ut,stopsAt:1/0}),l=null==(r=ap(n))?Gt:r.catch(()=>{}),i=Date.now(),s=l?i:Gf(e,sf);return{kind:xt,now:i,asOf:i,workAt:s,hasWorked:n.leases>0}})(r,l):{kind:Y};
default:return{kind:Y,result:$g[s](r,n.target)}}})(r,Object(n),i)}catch(e){if(!(e instanceof fr))throw e;return{kind:ee,code:e.code,message:e.message}}})(Iw,r,n));return _t($a(l))}})};
return Lw=new Error,Yt=Lw,zg}();var Ct,Mt,Rt,Ot,Ft,Ut,Wt,Bt,It,Lt,Jt,_t,Pt})(["string"," ","function","object","an object","INVALID_OPTION","number","day","hour","minute","second",
" It cannot be negative.",", ","Invalid ISO8601 passed to timezone parser.","ambiguous","numeric","year","month","dayOfWeek","nearestWeekdays","*","CronPattern: configuration entry ",
"') is not allowed. Use wildcard (*/step) or range (min-max/step) instead.","INVALID_SCHEDULE","pastTheHour","boolean","Object","INVALID_ARGUMENT","INVALID_DATA","DATA_TOO_LARGE","QUOTA_EXCEEDED",
"SERVICE_FAILED","Using the overflow folder","plain","STORE_DAMAGED","SETTINGS_MISSING","finished","failed","job","scheduled","waiting","delayed","blocked","batch","schedule","entry",
"ready","quota","workflow","id","running","done","suspended","waits","error","add","turn","unblock","hurry","cancel","cancelled","cursor","snoozed","noRoom","dropped","noSheet","succeeded",
"compressed","pending","open","ended","indexes","STORE_FULL","value","Reading the job store","OUTCOME_UNKNOWN","shared","private","all","standing","backstop","onComplete","count","start",
"keep","retry","cron","interval","once","instant","every day","release","pause","paused","resume","step","sleep","waitFor","signal","redeemed","Error","scan","enqueued","scheduleEnded",
"history","kept","items","work","application/json","Creating a trigger","The shared store has no working wake-up.","change","NOT_FOUND","JOBS_FAILED","failure","FETCH_FAILED","retrying",
"caller","job.step","job.waitFor","SHEET_UNUSABLE","scheduleStarted","row","trigger","leave","again","run","workerStarted","workerStopped","Europe/Berlin","INVALID_FUNCTION","data",
"days","moment","that rule fires only once","wall","left out here","resumed","forecast","refresh"]));
